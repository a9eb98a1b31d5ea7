scenarios:
  certificate-withdrawal:
    about: A customer needs money out of a certificate before it matures.
    draw:
      certificate: {from: certificates}
      withdrawal: "chance(25) ? certificate.principal_at_term_start - certificate.withdrawn_this_term - dollars(500 * between(2, 5)) : dollars(250 * between(6, 36))"
    detail: {ask: certificate_number, value: certificate.id}
    knows:
      certificate_number: "The certificate is {certificate.id}."
    wordings:
      - {subject: "Early withdrawal from my CD", text: "Our furnace has died, and I need {withdrawal} out of [[certificate {certificate.id}|my certificate of deposit]] before it matures."}
      - {subject: "cd withdrawal", text: "need to withdraw {withdrawal} early from [[cd {certificate.id}|my cd]]"}
      - {voice: polite, subject: "Can I get at my certificate?", text: "I understand that there may be a penalty, but I'd like to withdraw {withdrawal} early from [[certificate {certificate.id}|my certificate]], please."}
    test_wordings:
      - {subject: "Breaking a certificate", text: "Tuition is due sooner than I planned. Please make an early withdrawal of {withdrawal} from [[{certificate.id}|my certificate of deposit]]."}
      - {subject: "money out of cd", text: "car trouble. can i take {withdrawal} out of [[certificate {certificate.id}|my certificate]] early"}
    desk:
      policy: certificate-withdrawal
      record: certificate
      topic: the certificate withdrawal
      clue: I don't have the number. It's the one that I first opened on {certificate.opened}.
