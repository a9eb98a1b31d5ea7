"""The entry point from which NeMo Gym starts ticketgym's resources server."""

from ticketgym.nemo_gym import TicketServer

if __name__ == "__main__":
    TicketServer.run_webserver()
