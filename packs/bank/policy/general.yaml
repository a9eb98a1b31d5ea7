figures:
  loyal_years: [5, 6, 7, 8]

policy:
  which-terms:
    title: Which terms apply
    notes:
      terms-by-day: >-
        Each rule names the day that counts. Use the edition that was in force on that day, for the product that the customer held on that
        day. A record that shows a previous product was that product on every day before its product_since date.
  state-terms:
    title: Which state's addendum applies
    notes:
      state-by-day: >-
        A state's figures are those of the state where the customer lived on the day that counts, in the edition in force on that day. A
        customer whose record shows a previous state lived there on every day before the state_since date.
  business-days:
    title: Business days
    notes:
      business-day: >-
        A business day is Monday to Friday, except 1 January, the last Monday of May, 19 June, 4 July, the first Monday of September,
        11 November, the fourth Thursday of November and 25 December. A holiday that falls on a weekend is not moved. In counting business
        days after a date, the date itself is never counted.
  loyalty:
    title: Long-standing customers
    notes:
      long-standing: A long-standing customer is one whose since date is {loyal_years} or more whole years before today.
