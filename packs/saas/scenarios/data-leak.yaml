figures:
  t_link_revoke_minutes: between(3, 45)
  t_exposure_report_hours: between(12, 96)

scenarios:
  data-leak:
    category: security
    impact: breach
    tags: [threat, data]
    alarming: true
    draw:
      share_link: code("SHR-", 6)
    detail: {ask: reference, value: share_link}
    knows:
      reference: The link's reference is {share_link}.
      date: We found out on {today}.
      workspace: It's our client accounts project.
      reason: One of our private reports opens for anyone on the internet, and outsiders have read it.
    wordings:
      - subject: Our client data is publicly visible
        text: >-
          A private report with our clients' names and contract values can be opened by anyone on the internet[[ through
          link {share_link}| through a share link]]. A person outside the company found it in a search engine and told
          us.
      - subject: Our confidential data is on the open internet
        voice: angry
        text: >-
          A COMPETITOR just sent me our own salary report. It's sitting on your site for the whole world to read[[, link
          {share_link}| behind some public link]]. Real names, real pay. This is a leak and I want it shut down now.
      - subject: data leak
        text: >-
          our customer list is showing up on google, real names and phone numbers, anyone can open it. [[link ref
          {share_link}|its one of your share links]]. pls help
      - subject: Reporting exposed personal data
        voice: polite
        text: >-
          I'm sorry to say that we've discovered a leak. A report holding our staff's home addresses is open to the
          public[[ under the reference {share_link}| under a share link]], and its counter shows many views from
          outside. We'd be grateful for your help at once.
      - subject: How can a stranger see our report?
        voice: confused
        text: >-
          A man I've never heard of rang to say he was reading our donor records on the web, and he read some out, and
          they were right. He said the address [[ends in {share_link}|has a reference on the end]]. I thought all this
          was private. How has it got out?
      - subject: Private datas are exposed
        text: >-
          We discovered that our report with the real datas of clients is visible for all internet[[, the link is
          {share_link}| by a link]]. External persons have already downloaded it. This is a very serious leak for us.
      - subject: Leak, take it down
        voice: impatient
        text: >-
          Live customer records exposed to the public[[ at share link {share_link}| at a share link]]. Outsiders have
          viewed them. Every minute counts. How do we kill it?
      - subject: Our pricing sheet has turned up on a forum
        text: >-
          One of our sales people was reading a trade forum over lunch and came across a thread discussing our
          confidential client pricing, with a Tallyloom link right there in the post[[ ({share_link})|]]. I tried it
          from my own phone, and the whole live report opens. It was never meant to leave the building.
    test_wordings:
      - subject: Data exposure incident
        text: >-
          We have confirmed that a report containing production customer information is accessible to unauthenticated
          third parties[[ via {share_link}| via a shared URL]], and that it has been accessed. Please advise on
          containment.
      - subject: You have spilled our patients' details
        voice: angry
        text: >-
          Our patient schedule is readable by any passer-by on the web. A journalist told us. A JOURNALIST. [[The link
          is {share_link}.|It's one of your links.]] Close this leak.
      - subject: private report is public!!
        text: >-
          a supplier just told me they can see our whole payroll report, and so can anyone else[[, its link
          {share_link}|, its some share link]]. thats real data leaking. what now
      - subject: Confidential figures have leaked
        voice: polite
        text: >-
          Please could you help us urgently? Our actual accounts have been passed around outside the firm, as the
          report[[ at {share_link}| behind one of our links]] turns out to be open to everybody.
    article:
      title: A report is exposed to the public
      text: >-
        Open Sharing, find the link by its reference and choose Revoke. It stops working everywhere, cached copies
        included, within {t_link_revoke_minutes} minutes. Our security team then examines who opened it. We send the
        workspace owner a list of those visits within {t_exposure_report_hours} hours.
    answer:
      facts:
        - what: the time until the link stops working
          value: t_link_revoke_minutes
          unit: minutes
          role: [link, revoke, stop, dead, effect, within, access]
      topics:
        - [revoke, revocation, disable, deactivate, turn off, switch off, unshare]
      example: >-
        Please go to Sharing and revoke link {share_link} straight away. The link will stop working for everyone within
        {t_link_revoke_minutes} minutes.
    follow_up:
      wordings:
        - We may have to notify people. When will we learn who opened it?
        - how soon do we get the list of who saw it
        - How long until you can tell us about the visits to that link?
      facts:
        - what: the time until the list of visits
          value: t_exposure_report_hours
          unit: hours
          role: [list, visit, send, report, receive, opened]
      example: The workspace owner will receive the list of visits within {t_exposure_report_hours} hours.
