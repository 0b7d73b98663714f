import { useEffect, useState } from 'react'
import { create } from 'zustand'
import type { Stage } from '#schema/live/views/stage.ts'
import { onStoredElsewhere, readStored, writeStored } from '../browser-storage.ts'
import type { MelodyId } from './melodies.ts'
import { playMelody } from './player.ts'

export const USUAL_VOLUME = 0.6

function storedVolume(): number | null {
  const volume = readStored('volume')
  return typeof volume === 'number' && volume >= 0 && volume <= 1 ? volume : null
}

/** From 0 to 1, or null until it has been set in this browser. */
export const useVolume = create(storedVolume)

onStoredElsewhere('volume', () => useVolume.setState(storedVolume(), true))

export function setVolume(volume: number): void {
  writeStored('volume', volume)
  useVolume.setState(volume, true)
}

/** Music fills waiting and thinking. It is silent while someone may be talking, or a video playing. */
export function melodyOf({ extras, phase, timer }: Stage): MelodyId | null {
  const isWanted = phase === 'lobby' || phase === 'countdown' || phase === 'question'
  return extras.music && isWanted && timer?.pausedAt === undefined ? extras.melody : null
}

export function useMusic(melody: MelodyId | null, volume: number): void {
  const [player, setPlayer] = useState<ReturnType<typeof playMelody>>()
  const heard = volume > 0 ? melody : null
  useEffect(() => {
    const started = heard ? playMelody(heard) : undefined
    setPlayer(started)
    return started?.stop
  }, [heard])
  useEffect(() => player?.setVolume(volume), [player, volume])
}
