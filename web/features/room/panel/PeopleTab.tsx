import { Button, Group, Text, TextInput } from '@mantine/core'
import { IconSearch } from '@tabler/icons-react'
import { useVirtualizer } from '@tanstack/react-virtual'
import { useMemo, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { HostSeat } from '#schema/live/views/host.ts'
import { foldText } from '#schema/text.ts'
import { ConfirmKick } from '../ConfirmKick.tsx'
import { usePresenting, useRoom } from '../presenting.ts'
import { type Person, PersonRow } from './PersonRow.tsx'
import classes from './panel.module.css'

const ROW_HEIGHT = 44
const PLACES = { waiting: 0, admitted: 1, declined: 2, kicked: 3 }

/** Those who wait come first, then raised hands in the order of raising, then everyone in the order of joining. */
const byUrgency = (a: Person, b: Person) =>
  PLACES[a.admission] - PLACES[b.admission] || (a.hand ?? Number.MAX_VALUE) - (b.hand ?? Number.MAX_VALUE)

/** A removed member of a group stays listed until the presenter lets them try again. */
const isListed = ({ admission, released }: HostSeat, members = false) =>
  admission === 'kicked' ? members && !released : admission !== 'declined' || !released

/** It names the seats that the presenter saw, so whoever comes during the click is not decided on unseen. */
function Everyone({ waiting }: { waiting: readonly Person[] }) {
  const { t } = useTranslation()
  const { presenter } = usePresenting()
  const decide = (accept: boolean) => presenter.admit(accept, waiting[0]?.seat ?? 0, waiting.at(-1)?.seat)
  return (
    <Group gap="xs" grow>
      <Button size="xs" px="xs" onClick={() => decide(true)}>
        {t('panel.acceptAll', { total: waiting.length })}
      </Button>
      <Button size="xs" px="xs" variant="default" onClick={() => decide(false)}>
        {t('panel.declineAll')}
      </Button>
    </Group>
  )
}

export function PeopleTab() {
  const { t } = useTranslation()
  const seats = useRoom((room) => room.seats)
  const members = useRoom(({ totals }) => totals?.members)
  const [search, setSearch] = useState('')
  const [kicking, setKicking] = useState<Person>()
  const people = useMemo(() => {
    const wanted = foldText(search)
    return Object.entries(seats)
      .filter(
        ([, person]) =>
          isListed(person, members) &&
          (!wanted || foldText(`${person.name} ${person.ownName ?? ''}`).includes(wanted)),
      )
      .map(([seat, person]) => ({ ...person, seat: Number(seat) }))
      .sort(byUrgency)
  }, [seats, search, members])
  const waiting = people.filter(({ admission }) => admission === 'waiting')
  const scroller = useRef<HTMLDivElement>(null)
  const rows = useVirtualizer({
    count: people.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  })
  return (
    <>
      <TextInput
        type="search"
        aria-label={t('panel.search')}
        placeholder={t('panel.search')}
        leftSection={<IconSearch size={16} />}
        value={search}
        onChange={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      {waiting.length > 0 && search === '' && <Everyone waiting={waiting} />}
      <div ref={scroller} className={classes.scroller}>
        {people.length === 0 && (
          <Text size="sm" c="dimmed" ta="center" mt="lg">
            {t(search ? 'panel.nobodyFound' : 'panel.nobody')}
          </Text>
        )}
        <ul className={classes.people} style={{ height: rows.getTotalSize() }} aria-label={t('panel.people')}>
          {rows.getVirtualItems().map(({ index, start, size }) => {
            const person = people[index]
            return (
              person && (
                <li
                  key={person.seat}
                  style={{ top: start, height: size }}
                  aria-posinset={index + 1}
                  aria-setsize={people.length}
                >
                  <PersonRow person={person} onKick={() => setKicking(person)} />
                </li>
              )
            )
          })}
        </ul>
      </div>
      {kicking && <ConfirmKick {...kicking} onClose={() => setKicking(undefined)} />}
    </>
  )
}
