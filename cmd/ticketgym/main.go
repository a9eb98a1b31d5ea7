// Command ticketgym serves, evaluates and checks a customer-support environment.
package main

import (
	"context"
	"os"

	"ticketgym/internal/cli"
)

func main() {
	os.Exit(cli.Main(&cli.Context{Context: context.Background(), In: os.Stdin, Out: os.Stdout, Err: os.Stderr}, os.Args[1:]))
}
