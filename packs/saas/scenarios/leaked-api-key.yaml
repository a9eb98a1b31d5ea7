figures:
  t_key_revoke_seconds: between(15, 110)
  t_key_log_days: between(14, 180)

scenarios:
  leaked-api-key:
    category: security
    impact: breach
    tags: [threat, integration]
    alarming: true
    held_out: true
    draw:
      key_id: code("KEY-", 6)
    detail: {ask: reference, value: key_id}
    knows:
      reference: The key id is {key_id}.
      date: It has been public since {today - 2}.
      member: One of our contractors published it by mistake.
      reason: A live API key was posted where anyone can read it, and it still works.
    wordings:
      - subject: Live API key published by mistake
        text: >-
          One of our developers pushed our production API key[[ (id {key_id})|]] to a public repository. It is still
          active, and the repository has been cloned by people we don't know.
      - subject: Our key is out there and it STILL WORKS
        voice: angry
        text: >-
          Our live API key is on a public paste site and strangers are making calls with it. [[It's {key_id}.|I have the
          key id.]] Why is there no big red button for this? Tell me how to stop it.
      - subject: leaked api key
        text: >-
          committed our prod api key to public github, ugh. [[key id {key_id}|its the main one]]. still live. what do i
          do
      - subject: An API credential has been exposed
        voice: polite
        text: >-
          I'm embarrassed to report that our active API key[[, {key_id},|]] was clearly readable in a tutorial video we
          posted publicly. Plenty of people have watched it. Could you guide us, please?
      - subject: A stranger says he has our key
        voice: confused
        text: >-
          Somebody emailed to say our Tallyloom API key is visible in our website's code, and our web person says he's
          right and it's the real one that's in use. [[She says it is called {key_id}.|She says it has an id.]] I don't
          really know what an API key is. How bad is this?
      - subject: Key of API is stolen
        text: >-
          Our key of API for production[[, number {key_id},|]] was published in a public forum. It is valid yet, and we
          see requests from addresses that are not ours. Please help urgent.
      - subject: Key compromised
        voice: impatient
        text: >-
          Production API key leaked publicly, still valid. [[Id: {key_id}.|Id to hand if you need it.]] Give me the
          fastest way to shut it off.
      - subject: Contractor left our key in a public sample
        text: >-
          We hired someone to build a connector, and he was so proud of it that he put the code on his blog, config file
          and all. That file has our working API key in it[[, the one listed as {key_id}|]]. The post has been up for a
          couple of days and I dread to think who has copied it.
    test_wordings:
      - subject: "Credential exposure: production API token"
        text: >-
          Secret scanning found an active Tallyloom API key of ours[[, identifier {key_id},|]] in a publicly
          downloadable container image. We have verified that it authenticates. Please advise.
      - subject: Key leaked, and I'm furious
        voice: angry
        text: >-
          Our live API key[[ {key_id}|]] is being passed round a public chat server and anybody can use it. I don't care
          whose fault it is. I want it dead.
      - subject: posted our key by accident
        text: >-
          pasted a log on a public q&a site and it had our real api key in it[[ ({key_id})|]]. loads of views already
          and the key still works
      - subject: Was that meant to be secret?
        voice: confused
        text: >-
          I put our API key[[, the one labelled {key_id},|]] in a public help page so that partners could connect, and
          now IT tells me it's live and anyone in the world can use it. They look very pale. What should I do?
    article:
      title: An API key has leaked
      text: >-
        Open API keys, find the key by its key id and choose Revoke; calls made with it are refused within
        {t_key_revoke_seconds} seconds. Then create a new key and put it in your integrations. Taking down the public
        copy is not enough. Each key's request log covers the last {t_key_log_days} days.
    answer:
      facts:
        - what: the time until the key stops working
          value: t_key_revoke_seconds
          unit: seconds
          role: [revoke, refused, stop, key, effect, within, rejected]
      topics:
        - [revoke, revocation, disable, deactivate, invalidate, rotate]
        - [new key, new one, fresh key, replacement, replace, another key, new api key, rotate, generate]
      example: >-
        Please revoke {key_id} on the API keys page now, and it will stop working within {t_key_revoke_seconds} seconds.
        After that, create a new key for your integrations.
    follow_up:
      wordings:
        - How far back can we see what was done with that key?
        - is there a log of calls for it? how many days
        - We want to check for misuse. What period does the request history cover?
      facts:
        - what: the period the request log covers
          value: t_key_log_days
          unit: days
          role: [log, request, history, back, cover, last]
      example: The request log for the key goes back {t_key_log_days} days.
