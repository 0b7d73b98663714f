import { Popover, Slider } from '@mantine/core'
import {
  IconChartBar,
  IconChartBarOff,
  IconCircleCheck,
  IconCircleOff,
  IconVolume,
  IconVolumeOff,
} from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { isUnattended } from '#schema/live/plan.ts'
import { melodyOf, setVolume, USUAL_VOLUME, useMusic, useVolume } from '../../ui/music/use-music.ts'
import { usePresenting, useRoom } from './presenting.ts'
import { rememberShowsCorrect } from './shows-correct.ts'
import { Tool } from './Tool.tsx'

function Volume({ quiet }: { quiet: boolean }) {
  const { t } = useTranslation()
  const volume = useVolume() ?? (quiet ? 0 : USUAL_VOLUME)
  useMusic(melodyOf(usePresenting().stage), volume)
  return (
    <Popover position="top" shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Tool icon={volume > 0 ? IconVolume : IconVolumeOff} label={t('room.volume')} />
      </Popover.Target>
      <Popover.Dropdown>
        <Slider
          w={160}
          step={5}
          label={null}
          thumbLabel={t('room.volume')}
          value={Math.round(volume * 100)}
          onChange={(percent) => setVolume(percent / 100)}
        />
      </Popover.Dropdown>
    </Popover>
  )
}

/** What the room is shown and hears. A remote is `quiet` until its volume is set. */
export function DisplayTools({ quiet = false }: { quiet?: boolean }) {
  const { t } = useTranslation()
  const { presenter, stage, totals, online } = usePresenting()
  const { correct, results } = totals.display
  const isQuiz = useRoom(({ cue }) => cue?.quiz)
  function toggleCorrect(): void {
    if (stage.mode === 'managed') rememberShowsCorrect(!correct)
    void presenter.display({ correct: !correct })
  }
  return (
    <>
      {isQuiz && (
        <Tool
          icon={correct ? IconCircleCheck : IconCircleOff}
          label={t(correct ? 'room.hideCorrect' : 'room.showCorrect')}
          data-off={!correct || undefined}
          disabled={!online}
          onClick={toggleCorrect}
        />
      )}
      <Tool
        icon={results ? IconChartBar : IconChartBarOff}
        label={t(results ? 'room.hideResults' : 'room.showResults')}
        data-off={!results || undefined}
        disabled={!online}
        onClick={() => presenter.display({ results: !results })}
      />
      {stage.extras.music && !isUnattended(stage) && <Volume quiet={quiet} />}
    </>
  )
}
