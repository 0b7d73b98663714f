const MB = 1024 * 1024

/** What the server takes on any plan. `docs/configuration.md` lists these for operators. */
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
  membersPerDeck: 200,
  deckUpdateBytes: 4 * MB,
  deckBytes: 32 * MB,

  importBytes: 5 * MB,
  pendingImportsPerUser: 5,

  seatsPerRun: 20_000,
  seatNameLength: 40,
  liveMessageBytes: 8 * 1024,
} as const
