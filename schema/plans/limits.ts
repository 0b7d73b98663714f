const MB = 1024 * 1024

/** What the server takes on any plan. `docs/operations/limits.md` lists these for operators. */
export const LIMITS = {
  nameLength: 100,
  emailLength: 254,
  passwordMin: 6,
  passwordMax: 256,

  decksPerUser: 20_000,
  deckNameLength: 255,
  slidesPerDeck: 500,
  titleLength: 1000,
  optionLength: 255,
  optionsPerSlide: 8,
  acceptedAnswers: 20,
  /** With those that a presenter accepts once the question has been asked. */
  repairedAnswers: 100,
  explanationLength: 800,
  wheelSections: 100,
  sectionsPerDeck: 100,
  descriptionLength: 2000,
  notesLength: 10_000,
  elementsPerSlide: 500,
  textLength: 20_000,
  paragraphsPerText: 500,
  /** Of one formula's LaTeX. */
  formulaLength: 2000,
  /** Of an imported drawing: some thousands of curves. */
  outlineLength: 200_000,
  outlinePaths: 200,
  /** A section's name, a caption, an address. */
  labelLength: 255,
  urlLength: 2000,
  gridRows: 100,
  gridColumns: 20,
  cellLength: 4000,
  gridLength: 50_000,
  clipboardBytes: 3 * MB,
  membersPerDeck: 200,
  invitationsPerDay: 200,
  invitationDays: 30,
  namedVersions: 100,
  automaticVersions: 100,
  commentLength: 2000,
  commentsPerDeck: 5000,
  /** How far past `commentsPerDeck` the server still takes comments. */
  offlineComments: 1000,
  deckUpdateBytes: 4 * MB,
  deckBytes: 32 * MB,

  foldersPerUser: 1000,
  binDays: 30,
  idsPerCall: 1000,
  groupsPerUser: 1000,
  membersPerGroup: 20_000,
  notificationDays: 90,
  /** Of a link for recovery, or for confirming an address. */
  linkMinutes: 60,
  /** Imports and exports of members by one user in ten minutes. */
  memberTransfers: 100,

  pictureBytes: 2 * MB,
  picturePixels: 50_000_000,
  /** A picture's longer side, once it is stored. */
  pictureSide: 2560,
  /** What a browser will scale down. */
  photoBytes: 50 * MB,
  fileBytesPerUser: 2048 * MB,

  memberFileBytes: 5 * MB,
  /** Any file to import but a deck file. */
  importBytes: 35 * MB,
  importUnpackedBytes: 250 * MB,
  /** A deck file. */
  archiveBytes: 200 * MB,
  archiveUnpackedBytes: 400 * MB,
  archiveEntries: 10_000,
  /** More than any stored picture takes: a PNG of noise, `pictureSide` square. */
  archivePictureBytes: 32 * MB,
  /** For LibreOffice to save an ODP or PPT file as PPTX. */
  conversionSeconds: 40,
  conversionMemoryBytes: 2048 * MB,
  convertedBytes: 200 * MB,
  /** What reading a PDF may take, besides the worker's own memory. */
  pdfMemoryBytes: 768 * MB,
  pdfLinksPerPage: 100,
  deckJsonBytes: 32 * MB,
  deckJsonValues: 1_000_000,
  deckJsonDepth: 32,
  xmlDepth: 200,
  /** One slide, chart or theme of a PPTX, unpacked. */
  xmlPartBytes: 20 * MB,
  /** In a text of questions, not counting empty ones. */
  questionLines: 200_000,
  /** Of one question in GIFT or Moodle XML, without its pictures. */
  questionSourceLength: 100_000,
  gapsPerQuestion: 20,
  pairsPerQuestion: 40,
  pendingImportsPerUser: 5,

  topicMin: 3,
  topicLength: 150,
  /** A picture's description, a question's topic, or wishes for a text. */
  promptLength: 1000,
  /** Of a text to shorten, rewrite or translate. */
  aiTextLength: 4000,
  /** Of the text that questions are drawn from. */
  materialMin: 100,
  materialLength: 300_000,
  questionsOnTopic: 5,
  questionsFromMaterial: 15,
  reportSlides: 100,
  /** For a generation that is polled, and for one whose call waits for it. */
  generationSeconds: 300,
  awaitedGenerationSeconds: 110,
  pendingGenerationsPerUser: 4,
  /** Failed ones count too: they cost the user nothing, and the operator something. */
  generationsPerHour: 120,
  generationDays: 30,

  promoCodeLength: 40,
  /** By one user. */
  checkoutsPerHour: 30,
  wrongPromoCodesPerHour: 20,
  grantedTokens: 1_000_000,
  grantYears: 10,
  /** After AI has made a deck, its author can export it on any plan for this long. */
  freeExportHours: 24,

  seatsPerRun: 20_000,
  seatNameLength: 40,
  answerLength: 255,
  /** A question's time, with all that the presenter adds. */
  questionMinutes: 120,
  spinsPerWheel: 1000,
  spinsPerSeat: 100,
  chatLength: 500,
  chatMessagesPerRun: 20_000,
  teams: 20,
  qaLength: 300,
  qaPerSeat: 20,
  qaPerRun: 30_000,
  upvotesPerSeat: 200,
  /** How many questions of the Q&A a phone can unfold, and a presenter sees in each list. */
  qaListed: 100,
  repairsPerRun: 1000,
  delayedDays: 366,
  liveMessageBytes: 8 * 1024,

  /** Of one question, in a dashboard's chart. */
  chartRows: 100,
  gradebookSessions: 200,
  /** Members times sessions. A very large group's gradebook has fewer sessions. */
  gradebookCells: 500_000,
  pendingExportsPerUser: 5,
  exportsKeptPerUser: 20,
  /** How long one file may take to make, and how long it is kept. */
  exportSeconds: 120,
  exportMinutes: 60,
  /** Of the pictures in a deck's PDF. Past these they are made coarser. */
  pdfPixels: 300_000_000,
  pdfPixelsPerSlide: 16_000_000,
  pdfPictureBytes: 200 * MB,

  /** In a session's workbook: participants times questions. */
  workbookMarks: 1_000_000,
  workbookBytes: 80 * MB,
  /** Excel's own limit. Further rows go on a further sheet. */
  sheetRows: 1_048_576,
  /** What a report's PDF lists. Its workbook has the rest. */
  printed: {
    participants: 1000,
    gridParticipants: 300,
    gridQuestions: 40,
    bars: 15,
    cloudWords: 60,
    /** Texts or draws of one question, and of all together. */
    entries: 100,
    entriesInAll: 2000,
    chatLines: 300,
    qaQuestions: 300,
    members: 500,
    sessions: 60,
  },
} as const
