import { Text } from '@mantine/core'
import { IconRefresh } from '@tabler/icons-react'
import { useEffect, useEffectEvent, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { type Participant, participantOver } from '../../live-client/participant.ts'
import { type Presenter, presenterOver } from '../../live-client/presenter.ts'
import { useSampleJoin } from '../../slide-types/qr/use-sample-join.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { useWorkbench } from '../editor/use-workbench.ts'
import { SeatedScreen } from '../phone/SeatedScreen.tsx'
import { ControlBar } from '../room/ControlBar.tsx'
import { DisplayTools } from '../room/DisplayTools.tsx'
import { Projection } from '../room/Projection.tsx'
import { PresentingContext, usePresentingOf } from '../room/presenting.ts'
import { Tool } from '../room/Tool.tsx'
import { openLocalRoom } from './local-room.ts'
import classes from './RehearsalDialog.module.css'

interface Cast {
  presenter: Presenter
  participant: Participant
}

function Rehearsal({ presenter, participant, onRestart }: Cast & { onRestart(): void }) {
  const { t } = useTranslation()
  const sample = useSampleJoin()
  const presenting = usePresentingOf(presenter, sample)
  const { me, stage } = useStore(participant.store)
  const notes = useStore(presenter.store, ({ cue }) => cue?.notes)
  if (!presenting || !stage || me?.status !== 'seated') return null
  return (
    <PresentingContext value={presenting}>
      <div className={classes.presenter}>
        <section className={classes.projector} aria-label={t('rehearsal.projector')}>
          <Projection passive />
          <ControlBar>
            <Tool icon={IconRefresh} label={t('rehearsal.restart')} onClick={onRestart} />
            <DisplayTools />
          </ControlBar>
        </section>
        <Text className={classes.notes} size="sm" c={notes ? undefined : 'dimmed'} tabIndex={0}>
          {notes || t('rehearsal.about')}
        </Text>
      </div>
      <section className={classes.phone} aria-label={t('rehearsal.phone')} data-phone>
        <SeatedScreen {...{ participant, me, stage }} code={sample.code} />
      </section>
    </PresentingContext>
  )
}

/** The deck as a session, with one phone beside it. It needs no server, and stores nothing. */
export function RehearsalDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const [cast, setCast] = useState<Cast & { take: number }>()
  const [take, setTake] = useState(0)
  const open = useEffectEvent(() =>
    openLocalRoom(
      bench.deck(),
      t('onSlide.sampleParticipant', { number: 1 }),
      take === 0 ? bench.slide()?.id : undefined,
    ),
  )
  useEffect(() => {
    const dial = open()
    const [presenter, participant] = [presenterOver(dial), participantOver(dial)]
    setCast({ presenter, participant, take })
    return () => {
      presenter.close()
      participant.close()
    }
  }, [take])
  return (
    <Dialog onClose={onClose} title={t('rehearsal.title')} fullScreen radius={0} padding="sm">
      <div className={classes.rehearsal} tabIndex={-1} data-autofocus>
        {cast && (
          <Rehearsal
            key={cast.take}
            presenter={cast.presenter}
            participant={cast.participant}
            onRestart={() => setTake(take + 1)}
          />
        )}
      </div>
    </Dialog>
  )
}
