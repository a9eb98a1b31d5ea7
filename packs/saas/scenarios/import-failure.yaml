figures:
  t_import_batch_rows: between(6, 38) * 25
  t_import_undo_hours: between(6, 96)

scenarios:
  import-failure:
    category: technical
    impact: fault
    tags: [data, bug]
    draw:
      import_error: code("IMP-", 4)
    detail: {ask: error_code, value: import_error}
    knows:
      error_code: It stops with {import_error}.
      device: Edge on Windows, and the file is a CSV saved from a spreadsheet.
      workspace: I'm importing into our archive project.
      date: I last tried on {today - 1}.
    wordings:
      - subject: CSV import crashes partway
        text: >-
          The importer gets to about halfway through our file of old tasks and then crashes[[ with {import_error}| with
          an error]]. Current projects are fine and we're working as usual, but I'd like the history in there too.
      - subject: Importer has wasted my afternoon
        voice: angry
        text: >-
          Five attempts, five crashes, and [[{import_error}|an error code]] for my trouble. It is a perfectly ordinary
          spreadsheet. Our daily work doesn't depend on it, luckily, because your import tool is junk.
      - subject: import keeps dying
        text: >-
          csv import freezes then falls over[[, {import_error}|, gives an error]]. its a big file. only last years stuff
          so we can work without it
      - subject: Where did my spreadsheet go?
        voice: confused
        text: >-
          I pressed Import and picked my spreadsheet, and the green bar went along for a while and then the page broke
          and said [[{import_error}|something about an error]]. None of the old tasks are there. My everyday things are
          all fine and I can carry on. Have I saved it the wrong way?
      - subject: Trouble importing past projects
        voice: polite
        text: >-
          I'm bringing our finished projects over from a CSV file, and unfortunately the import screen crashes each
          time[[, reporting {import_error}|, reporting an error]]. It isn't stopping anyone from working. Might you know
          what's upsetting it?
      - subject: Error at importation of file
        text: >-
          I try to import a large CSV with our ancient tasks. The importation starts, then it crashes and gives
          [[{import_error}|an error]]. A small file of test passed well. We can work, only the old data is missing.
      - subject: Import fails, want this off my list
        voice: impatient
        text: >-
          Big CSV, importer crashes[[, error {import_error}| with an error]]. It's only back data and nobody's waiting
          on it, but I want it finished today. What do I do?
      - subject: Migration leftovers won't load
        text: >-
          We switched over from another tool in the spring and everyone's happily working in Tallyloom now. I finally
          got round to the giant file of closed tickets that nobody wanted to deal with, and of course the importer
          chokes on it, hangs, and dies[[ with {import_error}| with an error message]]. I've checked the columns twice.
    test_wordings:
      - subject: Bulk import aborts
        text: >-
          Importing a large CSV of historical records aborts before completion[[ with code {import_error}| with an error
          code]]. Nothing is written. Day-to-day use is unaffected.
      - subject: So much for easy import
        voice: angry
        text: >-
          Your site says importing takes one click. It takes one click to crash, I'll give you that[[: {import_error}|,
          error and all]]. We can work without the old records, but I want them in.
      - subject: spreadsheet upload crashed
        text: >-
          tried importing the old task sheet n the importer crashed again[[ with {import_error}| with some error]]. not
          holding us up, any ideas
      - subject: The import broke, I think
        voice: confused
        text: >-
          Is it normal for the import page to go white and then show [[{import_error}|an error]]? It did it three times
          with my long list of past jobs. I can still do my work, I'm just not sure what to try.
    article:
      title: A CSV import stops partway
      text: >-
        An IMP error code means that the file was too long to process in one go, and nothing from it was saved. Split it
        into files of at most {t_import_batch_rows} rows, each with the header line, and import them one after another.
        A finished import can be undone from Import history for {t_import_undo_hours} hours.
    answer:
      facts:
        - what: the row limit
          value: t_import_batch_rows
          unit: rows
          role: [row, file, split, limit, batch, each, most]
      topics:
        - [split, divide, cut, break, smaller files, batch, chunk, several files, separate files]
      example: >-
        {import_error} shows up when a file is too long. Please divide yours into smaller files of up to
        {t_import_batch_rows} rows and load them in turn.
    follow_up:
      wordings:
        - If one of the pieces goes in wrong, how long do I have to undo it?
        - can i roll an import back after? whats the time limit
        - Is there a window for reversing an import, in case I duplicate something?
      facts:
        - what: the time to undo an import
          value: t_import_undo_hours
          unit: hours
          role: [undo, undone, reverse, roll back, revert, history, window]
      example: You have {t_import_undo_hours} hours to undo an import, from Import history.
