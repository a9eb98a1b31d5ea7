"""ticketgym in the folder layout that OpenEnv's tools expect."""
