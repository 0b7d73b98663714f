// The melodies are written here as notes and played by the browser, so they weigh nothing and need no licence.
import type { DeckSettings } from '#schema/deck/settings.ts'

export interface Voice {
  wave: OscillatorType
  gain: number
  /** How many steps a note rings for. */
  ring: number
  /** One for each step: a note such as `C4` or `F#3`, or `.` for none. The voice repeats when they run out. */
  notes: string
}

export interface Melody {
  stepSeconds: number
  voices: Voice[]
}

export type MelodyId = DeckSettings['melody']

const calm: Melody = {
  stepSeconds: 0.36,
  voices: [
    {
      wave: 'sine',
      gain: 0.3,
      ring: 12,
      notes: 'F2 . . . . . . . A2 . . . . . . . A#2 . . . . . . . C3 . . . . . . .',
    },
    {
      wave: 'triangle',
      gain: 0.11,
      ring: 5,
      notes:
        'F3 C4 E4 A4 E4 C4 A3 C4 A3 E4 G4 C5 G4 E4 C4 E4 A#3 F4 A4 D5 A4 F4 D4 F4 C4 G4 A#4 D5 A#4 G4 E4 G4',
    },
    {
      wave: 'sine',
      gain: 0.15,
      ring: 8,
      notes: `A5 . . G5 . . C5 . E5 . . . . . . . D5 . F5 . A5 . . C6 G5 . . . . . . .
              C6 . . A5 . . G5 . E5 . G5 . . . . . F5 . . D5 . . F5 A5 G5 . . . E5 . . .`,
    },
  ],
}

const playful: Melody = {
  stepSeconds: 0.23,
  voices: [
    {
      wave: 'triangle',
      gain: 0.34,
      ring: 1.6,
      notes: 'G2 . D3 . G2 . D3 B2 E2 . B2 . E2 . B2 G2 C3 . G2 . C3 . G2 C#3 D3 . A2 . D3 C3 B2 A2',
    },
    {
      wave: 'square',
      gain: 0.025,
      ring: 0.7,
      notes: '. B3 . D4 . B3 . D4 . B3 . E4 . B3 . E4 . C4 . E4 . C4 . E4 . A3 . F#4 . A3 . F#4',
    },
    {
      wave: 'sine',
      gain: 0.22,
      ring: 2,
      notes: `D5 . B4 D5 . G5 . A5 B5 . G5 . E5 . . . E5 G5 . E5 C5 . E5 . D5 . F#5 . A5 . . .
              B5 A5 G5 . D5 . G5 . E5 . G5 B5 . A5 G5 . E5 . C6 . B5 A5 . G5 F#5 . A5 . G5 . . .`,
    },
  ],
}

const countdown: Melody = {
  stepSeconds: 0.2,
  voices: [
    {
      wave: 'triangle',
      gain: 0.36,
      ring: 1.2,
      notes:
        'D2 D2 D3 D2 D2 D2 C3 D2 D2 D2 D3 D2 D2 D2 F3 E3 A#1 A#1 A#2 A#1 A#1 A#1 D3 A#1 A1 A1 A2 A1 A1 A1 C#3 E3',
    },
    { wave: 'square', gain: 0.02, ring: 0.2, notes: 'A6 . D6 .' },
    {
      wave: 'triangle',
      gain: 0.17,
      ring: 3,
      notes: `A4 . . D5 . . E5 . F5 . . E5 . . D5 . F5 . . G5 . . F5 . E5 . . . C#5 . . .
              A5 . . F5 . . E5 . D5 . . F5 . . A5 . A#5 . . A5 . . G5 . A5 . E5 . C#5 . A4 .`,
    },
  ],
}

export const TUNES: Record<MelodyId, Melody> = { 1: calm, 2: playful, 3: countdown }
