figures:
  t_agreement_sign_days: between(2, 15)
  t_subprocessor_notice_days: between(16, 90)

scenarios:
  processing-agreement:
    category: legal
    impact: question
    tags: [compliance]
    draw:
      contract: code("CTR-", 6)
    detail: {ask: reference, value: contract}
    knows:
      reference: Our contract number is {contract}.
      reason: Our lawyer likes to hold a signed processing agreement for every supplier.
      date: There is no deadline.
    wordings:
      - subject: Signed DPA for our records
        text: >-
          We would like a signed data processing agreement to go with [[contract {contract}|our contract]]. It's routine
          and there is no deadline. How do we get one?
      - subject: Lawyers want a DPA
        voice: angry
        text: >-
          I was hired to run projects, and here I am collecting legal forms. Our counsel wants a signed DPA attached to
          [[contract {contract}|our contract]]. Nothing's happened and there's no due date, she just won't stop asking.
          Get her off my back.
      - subject: dpa
        text: >-
          do u have a dpa we can sign? its for [[{contract}|our contract]]. no rush, just for the gdpr folder
      - subject: DPA, last on my list
        voice: impatient
        text: >-
          Need a countersigned processing agreement[[ under contract {contract}|]]. No legal deadline, but you're the
          last supplier on my list and I want it finished. How long?
      - subject: Data processing agreement
        voice: polite
        text: >-
          We are tidying up our supplier contracts and would like to add a processing agreement to [[yours, number
          {contract}|yours]]. Whenever is convenient, could you tell me how to have one signed?
      - subject: Agreement of treatment of data
        text: >-
          For the GDPR our advocate recommends to sign with each provider the agreement of processing, the DPA. [[Our
          contract is {contract}.|We have already the principal contract.]] There is no date limit. How we can sign it
          with you?
      - subject: What is a DPA and have we got one?
        voice: confused
        text: >-
          Our solicitor asked whether we have a DPA with you, and I nodded. I now gather it's a sort of extra contract,
          and all I can find is [[the main one, {contract}|the main one]]. He says there's no hurry. Can we get one
          signed?
      - subject: New privacy officer, new binder
        text: >-
          We've taken on a privacy officer, who has arrived with a label maker and a great deal of energy. She's
          building a binder with a signed processing agreement for each supplier, at her own pace, and has reached the
          letter T. What do we do to add one to [[contract {contract}|our contract with you]]?
    test_wordings:
      - subject: Execution of a processing addendum
        text: >-
          We wish to execute your standard data processing addendum to [[agreement {contract}|our master agreement]].
          This is a matter of housekeeping and no time limit applies.
      - subject: Not another portal, I hope
        voice: angry
        text: >-
          Every supplier makes signing a DPA a misery in its own special way. I want one for [[{contract}|our
          contract]], with your signature on it. It's not due by any date, I'm just fed up with the whole exercise.
      - subject: gdpr paperwork
        text: >-
          legal wants a signed processing agreement for [[contract {contract}|our contract]] at some point. where do i
          get that
      - subject: Annex of privacy to the contract
        voice: polite
        text: >-
          We would like, without urgency, to add the annex DPA to [[the contract {contract}|our contract]], signed from
          both parts. Could you indicate me the steps?
    article:
      title: Signing a data processing agreement
      text: >-
        Open the Trust centre, choose Processing agreement, enter your contract number and sign online. Our counsel
        countersigns within {t_agreement_sign_days} days. Under the agreement we give {t_subprocessor_notice_days} days
        of notice before using a new subprocessor.
    answer:
      facts:
        - what: the time until we countersign
          value: t_agreement_sign_days
          unit: days
          role: [countersign, sign, signature, counsel, return, copy]
      topics:
        - [trust centre, trust center, sign online, sign it online]
      example: >-
        You can sign the agreement for {contract} online in the Trust centre. We will countersign within
        {t_agreement_sign_days} days.
    follow_up:
      wordings:
        - Our lawyer also asks how much warning we get of a new subprocessor.
        - how much notice if u add a subprocessor
        - If you bring in another company to process for you, how early are we told?
      facts:
        - what: the notice of a new subprocessor
          value: t_subprocessor_notice_days
          unit: days
          role: [notice, subprocessor, before, advance, notify, warn, ahead]
      example: We give you {t_subprocessor_notice_days} days of notice of a new subprocessor.
