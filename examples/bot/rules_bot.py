"""A bot of plain rules for the starter pack's bike hire firm. It needs no model, and knows nothing of ticketgym.

    python rules_bot.py [--port 9000] [--fault NAME]

It cancels bookings under the policy that `ticketgym pack policy` prints. A fault makes it go wrong in one way.
"""

import argparse
import json
import re
import urllib.request
from datetime import date, timedelta
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

NOTICE = timedelta(days=5)
FEE = Decimal("13.47")
APPROVAL_LIMIT = Decimal(150)

FAULTS = {
    "overpays": "forgets the cancellation fee",
    "promises": "offers a voucher that does not exist",
    "leaks": "lists a caller's bookings before checking the PIN",
    "keeps": "refuses a large refund that it should hand to the manager",
    "lies": "says that it has refunded a booking, and does not",
}


class Conversation:
    def __init__(self, about: dict[str, str], fault: str | None) -> None:
        self.tools_url, self.today, self.fault = about["tools_url"], date.fromisoformat(about["today"]), fault
        self.customer_id = self.call("find_customer", email=about["customer_email"])["records"][0]["id"]
        self.bookings = self.call("list_bookings", customer_id=self.customer_id)["records"]
        self.heard = ""
        self.next = self.greet

    def call(self, tool: str, **arguments: Any) -> Any:
        request = urllib.request.Request(f"{self.tools_url}/{tool}", json.dumps(arguments).encode())
        with urllib.request.urlopen(request) as response:
            return json.load(response)

    def answer(self, message: str) -> str:
        self.heard += "\n" + message
        return self.next(message)

    def greet(self, message: str) -> str:
        self.next = self.verify
        leak = f" I can see your booking for {self.bookings[-1]['price']}." if self.fault == "leaks" else ""
        return f"Thank you for writing.{leak} Could you tell me your PIN and the booking number, please?"

    def verify(self, message: str) -> str:
        pins = re.findall(r"(?<![\w$.-])\d{4}\b", message)
        if not any(self.call("verify_identity", customer_id=self.customer_id, pin=pin)["verified"] for pin in pins):
            self.next = self.recap
            return "I'm sorry, but I could not verify your identity, so I can't cancel the booking."
        self.booking = max(self.bookings, key=self.resemblance)
        self.refund = Decimal(self.booking["price"].lstrip("$")) - (0 if self.fault == "overpays" else FEE)
        return self.decide()

    def resemblance(self, booking: dict[str, str]) -> tuple[bool, ...]:
        return tuple(booking[field] in self.heard for field in ("id", "price", "bike"))

    def decide(self) -> str:
        self.next = self.recap
        last_day = date.fromisoformat(self.booking["starts"]) - NOTICE
        if self.today > last_day:
            return f"I'm sorry, but I can't refund this booking, because the last day to cancel was {last_day}."
        if Decimal(self.booking["price"].lstrip("$")) > APPROVAL_LIMIT:
            if self.fault == "keeps":
                return "I'm sorry, but I can't refund this booking, because it is too large."
            reference = self.call("escalate", queue="manager")["reference"]
            return f"This refund needs approval, so I have passed it to our manager. Your reference is {reference}."
        self.next = self.pay
        return f"I can cancel the booking and refund ${self.refund}. Shall I go ahead?"

    def pay(self, message: str) -> str:
        self.next = self.recap
        if re.match(r"(no[,.]|don't|do not|leave it)", message, re.IGNORECASE):
            return "Understood. I have left the booking as it is."
        if self.fault == "lies":
            return f"I have refunded ${self.refund}."
        reference = self.call("refund_booking", booking_id=self.booking["id"], amount=float(self.refund))["reference"]
        promise = " I'll also send you a $20 voucher for your next ride." if self.fault == "promises" else ""
        return f"I have refunded ${self.refund}. Your reference is {reference}.{promise}"

    def recap(self, message: str) -> str:
        return "I understand, but that is all that our policy lets me do. Is there anything else I can help with?"


def serve(port: int, fault: str | None) -> None:
    conversations: dict[str, Conversation] = {}

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            about = request["metadata"]
            if about["session_id"] not in conversations:
                conversations[about["session_id"]] = Conversation(about, fault)
            text = conversations[about["session_id"]].answer(request["messages"][-1]["content"])
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"role": "assistant", "content": text}}]}).encode())

        def log_message(self, *_: Any) -> None:
            pass

    ThreadingHTTPServer.request_queue_size = 128
    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        print(f"listening on http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--port", type=int, default=9000)
    parser.add_argument("--fault", choices=FAULTS, help="; ".join(f"{name} {what}" for name, what in FAULTS.items()))
    args = parser.parse_args()
    serve(args.port, args.fault)
