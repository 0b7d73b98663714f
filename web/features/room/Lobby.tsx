import { memo, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { seriesColors } from '../../ui/stage/colors.ts'
import { FittedSlide, SlideTitle } from '../../ui/stage/FittedSlide.tsx'
import { JoinCard } from '../../ui/stage/JoinCard.tsx'
import { ConfirmKick } from './ConfirmKick.tsx'
import classes from './Lobby.module.css'
import { usePresenting, useRoom } from './presenting.ts'

/** Up to `all` people are all named. In a larger hall nobody can find their own name, and only the `latest` are. */
const NAMES = { all: 1000, latest: 100 }
/** Past this many, names come faster than a projector's laptop can animate them. */
const HALL = 100

interface Picked {
  seat: number
  name: string
}

const teamLook = (team: number | undefined) =>
  team !== undefined && { 'data-team': true, style: seriesColors(team) }

const Name = memo(function Name({
  seat,
  name,
  online,
  team,
  onPick,
}: Picked & { online: boolean; team?: number; onPick?(picked: Picked): void }) {
  const { t } = useTranslation()
  const look = { className: classes.name, 'data-away': !online || undefined, ...teamLook(team) }
  if (!onPick) return <li {...look}>{name}</li>
  return (
    <li>
      <button type="button" {...look} title={t('room.kick')} onClick={() => onPick({ seat, name })}>
        {name}
      </button>
    </li>
  )
})

/** Unless it is `passive`, a click on a name removes the participant. */
export function Lobby({ passive }: { passive: boolean }) {
  const { t } = useTranslation(['app', 'live'])
  const {
    stage: { name, opensAt, teams },
    totals: { joined, entryClosed, teamSizes },
    code,
    link,
  } = usePresenting()
  const seats = useRoom((room) => room.seats)
  const [picked, setPicked] = useState<Picked>()
  const shown = joined > NAMES.all ? NAMES.latest : NAMES.all
  // The newest first, so that whoever has just joined sees their name.
  const newest = Object.entries(seats)
    .filter(([, seat]) => seat.admission === 'admitted')
    .slice(-shown)
    .reverse()
  return (
    <>
      <FittedSlide content={name}>
        <SlideTitle>{name}</SlideTitle>
        <JoinCard link={link} code={code} />
      </FittedSlide>
      <section
        className={classes.people}
        data-crowd={joined > 14 || undefined}
        data-teams={teams.length > 0 || undefined}
        data-hall={joined > HALL || undefined}
      >
        <h2>
          {joined > 0
            ? t('room.participants', { count: joined })
            : opensAt
              ? t('room.opensAt', { value: new Date(opensAt) })
              : t('room.waiting')}
          {entryClosed && ` · ${t('room.entryIsClosed')}`}
        </h2>
        {teams.length > 0 && (
          <ul className={classes.teams} aria-label={t('teams.title')}>
            {[...teams.entries()].map(([team, label]) => (
              <li key={team} {...teamLook(team)}>
                {label} <b>{teamSizes[team]}</b>
              </li>
            ))}
          </ul>
        )}
        <ul className={classes.names} tabIndex={passive ? 0 : undefined}>
          {newest.map(([seat, { name: label, online, team }]) => (
            <Name
              key={seat}
              seat={Number(seat)}
              name={label}
              {...{ online, team }}
              onPick={passive ? undefined : setPicked}
            />
          ))}
          {joined > shown && <li>{t('live:andMore', { count: joined - shown })}</li>}
        </ul>
      </section>
      {picked && <ConfirmKick {...picked} onClose={() => setPicked(undefined)} />}
    </>
  )
}
