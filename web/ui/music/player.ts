import { type MelodyId, TUNES, type Voice } from './melodies.ts'

const TICK_MS = 250
/** Notes are scheduled this far ahead, which outlasts a busy moment of the page. */
const AHEAD_SECONDS = 1.2
const RIVAL_SILENCE_MS = 2500
const SCALE = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B']
const GESTURES = ['click', 'keydown'] as const

const hertzOf = (note: string) =>
  440 * 2 ** (Number(note.slice(-1)) - 4 + (SCALE.indexOf(note.slice(0, -1)) - 9) / 12)

function strike(output: GainNode, { wave, gain }: Voice, note: string, at: number, seconds: number): void {
  const oscillator = new OscillatorNode(output.context, { type: wave, frequency: hertzOf(note) })
  const envelope = new GainNode(output.context, { gain: 0 })
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(gain, at + 0.01)
    .exponentialRampToValueAtTime(0.001, at + seconds)
  oscillator.connect(envelope).connect(output)
  oscillator.start(at)
  oscillator.stop(at + seconds)
}

// One for the page: a browser lets it sound only after a gesture, and remembers that.
let audio: AudioContext | undefined

/** Plays a melody round and round. Of two windows of one browser, the one that was opened later is heard. */
export function playMelody(id: MelodyId): { setVolume(volume: number): void; stop(): void } {
  audio ??= new AudioContext()
  const context = audio
  const { stepSeconds, voices } = TUNES[id]
  const parts = voices.map((voice) => ({ voice, notes: voice.notes.split(/\s+/) }))
  const output = new GainNode(context, { gain: 0 })
  output.connect(context.destination)

  const windows = new BroadcastChannel('rostra.music')
  let rivalHeardAt = 0
  windows.onmessage = ({ data }) => {
    if (data > performance.timeOrigin) rivalHeardAt = Date.now()
  }

  let [step, at] = [0, 0]
  function schedule(): void {
    if (context.state !== 'running' || Date.now() - rivalHeardAt < RIVAL_SILENCE_MS) return
    windows.postMessage(performance.timeOrigin)
    for (
      at = Math.max(at, context.currentTime);
      at < context.currentTime + AHEAD_SECONDS;
      at += stepSeconds, step++
    ) {
      for (const { voice, notes } of parts) {
        const note = notes[step % notes.length] ?? '.'
        if (note !== '.') strike(output, voice, note, at, voice.ring * stepSeconds)
      }
    }
  }
  const timer = setInterval(schedule, TICK_MS)
  const wake = () => void context.resume()
  for (const gesture of GESTURES) addEventListener(gesture, wake)
  wake()

  const setVolume = (volume: number) =>
    void output.gain.setTargetAtTime(volume ** 2, context.currentTime, 0.1)
  return {
    setVolume,
    stop() {
      clearInterval(timer)
      windows.close()
      for (const gesture of GESTURES) removeEventListener(gesture, wake)
      setVolume(0)
    },
  }
}
