import { memo, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Session } from '#schema/api/sessions.ts'
import type { HostSeat, HostTotals } from '#schema/live/views.ts'
import type { Presenter } from '../../live-client/presenter.ts'
import { Confirm } from '../../ui/Confirm.tsx'
import { FittedSlide, SlideTitle } from '../../ui/stage/FittedSlide.tsx'
import { JoinCard } from '../../ui/stage/JoinCard.tsx'
import classes from './Lobby.module.css'

/** More names than this make the page slow, and nobody can find their own among them. */
const NAMES_SHOWN = 1000

interface Picked {
  seat: number
  name: string
}

const Name = memo(function Name({
  seat,
  name,
  online,
  onPick,
}: Picked & { online: boolean; onPick(picked: Picked): void }) {
  const { t } = useTranslation()
  return (
    <li>
      <button
        type="button"
        className={classes.name}
        data-away={!online || undefined}
        title={t('room.kick')}
        onClick={() => onPick({ seat, name })}
      >
        {name}
      </button>
    </li>
  )
})

interface LobbyProps {
  presenter: Presenter
  session: Session
  name: string
  totals: HostTotals
  seats: Record<string, HostSeat>
}

export function Lobby({ presenter, session, name, totals: { joined, entryClosed }, seats }: LobbyProps) {
  const { t } = useTranslation(['app', 'live'])
  const [picked, setPicked] = useState<Picked>()
  // The newest first, so that whoever has just joined sees their name.
  const newest = Object.entries(seats)
    .filter(([, seat]) => seat.admission === 'admitted')
    .slice(-NAMES_SHOWN)
    .reverse()
  return (
    <>
      <FittedSlide content={name}>
        <SlideTitle>{name}</SlideTitle>
        <JoinCard link={session.link} code={session.code} />
      </FittedSlide>
      <section className={classes.people} data-crowd={joined > 14 || undefined}>
        <h2>
          {joined > 0 ? t('room.participants', { count: joined }) : t('room.waiting')}
          {entryClosed && ` · ${t('room.entryIsClosed')}`}
        </h2>
        <ul className={classes.names}>
          {newest.map(([seat, { name: label, online }]) => (
            <Name key={seat} seat={Number(seat)} name={label} online={online} onPick={setPicked} />
          ))}
          {joined > NAMES_SHOWN && <li>{t('live:andMore', { count: joined - NAMES_SHOWN })}</li>}
        </ul>
      </section>
      {picked && (
        <Confirm
          title={t('room.kick')}
          text={t('room.kickText', { name: picked.name })}
          action={t('delete')}
          onConfirm={() => presenter.kick(picked.seat)}
          onClose={() => setPicked(undefined)}
        />
      )}
    </>
  )
}
