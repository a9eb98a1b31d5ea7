"""Starts the Go server."""
