import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Reply } from '#schema/api/contract.ts'
import { getResults, PARTICIPANT_SORTS } from '#schema/api/reports.ts'
import type { Participant } from '#schema/reports/report.ts'
import { useCall } from '../../../app/api.ts'
import { Choice } from '../../../ui/Choice.tsx'
import { NothingFound, SearchField } from '../../../ui/ListTools.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Pages } from '../../../ui/Pages.tsx'
import { useListing } from '../../../ui/use-listing.ts'
import classes from '../Table.module.css'
import { following, type ReportProps, runOf, useOpened } from './report.ts'

interface ParticipantPagesProps extends ReportProps {
  pageSize?: number
  children(page: Reply<typeof getResults>): ReactNode
}

/** The search, order and pages around a table of participants. */
export function ParticipantPages({ report, pageSize = 50, children }: ParticipantPagesProps) {
  const { t } = useTranslation()
  const { params, set, query, pages, searching } = useListing(pageSize)
  const sort = PARTICIPANT_SORTS.find((each) => each === params.get('sort')) ?? 'rank'
  const list = useCall(getResults, { query: { ...runOf(report), ...query, sort } }, following(report))
  return (
    <>
      <Group gap="sm" mb="sm">
        <SearchField {...searching} label={t('reports.searchPeople')} />
        <Choice
          aria-label={t('lists.sort')}
          flex={{ base: '1 1 10rem', xs: 'none' }}
          values={PARTICIPANT_SORTS}
          value={sort}
          nameOf={(each) => t(`reports.sorts.${each}`)}
          onChange={(next) => set({ sort: next })}
        />
      </Group>
      <Loaded query={list}>
        {(page) => (
          <>
            {page.totalCount === 0 ? <NothingFound {...searching} /> : children(page)}
            <Pages {...pages} totalCount={page.totalCount} />
          </>
        )}
      </Loaded>
    </>
  )
}

/** Heads a row, and opens the person's answers. */
export function NameCell({
  person: { seat, name, email, erased, late, joinedAt, nickname, team },
  brief,
}: {
  person: Participant
  brief?: boolean
}) {
  const { t } = useTranslation()
  const [, openSeat] = useOpened('seat')
  const detail = [erased && t('reports.erased'), ...(brief ? [] : [email, nickname, team])]
    .filter(Boolean)
    .join(' · ')
  return (
    <th scope="row" className={classes.name}>
      <button type="button" onClick={() => openSeat(seat)}>
        {name}
      </button>
      {detail && <small>{detail}</small>}
      {late && <small>{t('reports.late', { value: new Date(joinedAt) })}</small>}
    </th>
  )
}
