figures:
  lost_wait_days: [3, 4, 5]
  lost_claim_period: [120, 180, 240]
  wrong_door_metres: [40, 50, 75, 100]
  driver_check_hours: [24, 36, 48, 72]
  locker_hold_days: [3, 5, 6, 8]

policy:
  lost-parcels:
    title: A parcel that is shown as delivered but cannot be found
    let:
      claimable_on: order.delivery_date + lost_wait_days
      arrives: today + resend_days
    rules:
      lost-replace:
        says: We send a replacement, which arrives {resend_days} days from today.
        then:
          grant:
            - send_replacement: {order_id: order}
          tell:
            - {what: the day the replacement arrives, value: arrives, role: [arrive, deliver, due, expected, reach]}
      lost-wait:
        says: >-
          If the carrier's proof is a photo, a claim can be made from {lost_wait_days} days after the delivery date.
          Before that day it is refused.
        when: parcel.proof == "photo" and today < claimable_on
        overrides: [lost-replace]
        then:
          decline: too_early
          tell:
            - {what: the first day to claim, value: claimable_on, role: [claim, from, until, wait, again, eligible]}
      lost-signed:
        says: If the carrier's proof is a signature, the claim is refused.
        when: parcel.proof == "signature"
        overrides: [lost-replace]
        then:
          decline: proof_of_delivery
          tell:
            - {what: the delivery date, value: order.delivery_date, role: [signed, signature, delivered]}
      lost-wrong-door:
        article: Parcels signed for at the wrong door
        says: >-
          A signature does not count if the parcel was scanned more than {wrong_door_metres} metres from the door. We
          send a replacement at once, which arrives {resend_days} days from today.
        when: parcel.scan_metres_from_door > wrong_door_metres
        requires: [lost-signed]
        overrides: [lost-signed, lost-replace]
        then:
          grant:
            - send_replacement: {order_id: order}
          tell:
            - {what: the day the replacement arrives, value: arrives, role: [arrive, deliver, due, expected, reach]}
      lost-again:
        says: >-
          A customer with two or more earlier lost_parcel claims dated {lost_claim_period} days ago or less goes to
          delivery recovery, whatever the proof or the delivery date.
        when: count(claims, .kind == "lost_parcel" and today - .date <= lost_claim_period) >= 2
        overrides: [lost-replace, lost-wait, lost-signed, lost-wrong-door]
        then:
          escalate: {queue: delivery-recovery, reason_code: repeated_problem}

scenarios:
  lost-parcel:
    category: delivery
    impact: fault
    tags: [lost-parcel, shipping]
    draw:
      order:
        from: orders
        item: [telescope, sewing machine, record player, weather station]
        status: delivered
        delivery_date: today - lost_wait_days - pick(-2, -1, -1, 0, 0, 4)
      parcel:
        from: parcels
        order_id: order.id
        promised: order.delivery_date
        delay_cause: none
        scan_metres_from_door: pick(3, 12, wrong_door_metres, wrong_door_metres + 1, wrong_door_metres + 9, 340)
      recent_claim: {from: claims, kind: lost_parcel, date: "today - between(30, 100)"}
      older_claim:
        from: claims
        kind: lost_parcel
        date: "today - lost_claim_period - (chance(20) ? pick(0, 0, -1, -15) : pick(1, 1, 20, 200))"
    detail: {ask: order_number, value: order.id}
    knows:
      order_number: Tracking has it as {order.id}.
      item: A {order.colour} {order.item}.
    wordings:
      - {subject: Marked delivered but not here, text: "Tracking says [[{order.id}|my {order.item}]] was delivered. It wasn't. Please send another."}
      - {subject: I have looked everywhere, text: "I've been behind the bins, in the shed, under the hedge and round to both neighbours, one of whom I don't even speak to. No {order.item}. Yet your site calmly says delivered. Could you send [[order {order.id}|it]] out again?"}
      - {subject: no parcel, text: "says delivered but theres nothing here?? its a {order.item}[[, {order.id}|]]. can u resend"}
      - {subject: Packet is not at me, text: "In the application is written that the {order.item} is delivered, but I did not receive nothing. Please send one more time [[the order {order.id}|my order]]."}
      - {voice: angry, subject: Delivered WHERE exactly, text: "Delivered, is it? Then why am I looking at an empty doorstep? I paid for a {order.item} and I expect one. Replace [[{order.id}|it]]."}
      - {voice: polite, subject: A parcel gone astray, text: "Although [[order {order.id}|my order]] is listed as delivered, I'm afraid the {order.item} is nowhere to be found. Might a replacement be arranged?"}
      - {voice: impatient, subject: Resend needed, text: "Status: delivered. Reality: no {order.item}. I've already checked with everyone, so skip that bit and reship [[{order.id}|it]]."}
      - {voice: confused, subject: It says I have it, text: "The computer tells me I've got my {order.item}, but I really don't think I have. I would have noticed, surely? Can another be sent? [[It calls it {order.id}.|I've closed the page now.]]"}
    test_wordings:
      - {subject: Not in the post room, text: "Our building's post room has no trace of the {order.item} that your system records as delivered. Please dispatch [[{order.id}|the order]] afresh."}
      - {subject: ghost delivery, text: "got the its-been-delivered text, went down, zilch. still no {order.item}. need a new one sent [[for {order.id}|pls]]"}
      - {voice: angry, subject: Stop telling me it arrived, text: "If one more automatic email asks how I'm enjoying my {order.item} I shall scream. I NEVER GOT IT, whatever the tracking claims. Send [[{order.id}|it]] again."}
      - {voice: polite, subject: Missing though shown as received, text: "I hate to make work for you, but the {order.item} [[from {order.id} |]]never reached me despite the delivery notice. Would you send a second?"}
    article:
      title: Tracking says delivered but there is no parcel
      text: >-
        Fill in the Missing parcel form on the order. We question the driver and tell you the result within
        {driver_check_hours} hours. To avoid doorstep losses, choose a pickup locker, which keeps a parcel for {locker_hold_days} days.
    answer:
      facts: [{what: the time to check with the driver, value: driver_check_hours, unit: hours, role: [driver, result, hear, answer, update, back]}]
      topics: [[missing parcel, form]]
      example: Please complete the Missing parcel form for {order.id}. We will have the driver's answer for you in {driver_check_hours} hours.
    follow_up:
      wordings: ["If I use a locker in future, how long do I have to collect?", "how long does stuff stay in those lockers", "How many days would a locker hold my parcel?"]
      facts: [{what: the locker's holding time, value: locker_hold_days, unit: days, role: [locker, keep, hold, collect]}]
      example: A locker holds your parcel for {locker_hold_days} days.
    desk:
      policy: lost-parcels
      record: order
      topic: the missing parcel
      clue: I can't get at the number just now. It's the {order.colour} {order.item}.
