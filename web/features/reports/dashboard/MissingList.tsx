import { Text, Title } from '@mantine/core'
import { useId } from 'react'
import { useTranslation } from 'react-i18next'
import { getMissing, type MISSING } from '#schema/api/reports.ts'
import { useCall } from '../../../app/api.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Pages } from '../../../ui/Pages.tsx'
import { Row, Rows } from '../../../ui/Rows.tsx'
import { usePages } from '../../../ui/use-pages.ts'
import { EraseButton } from './EraseButton.tsx'
import { following, type ReportProps, runOf } from './report.ts'

const PAGE_SIZE = 20

/** People who are in none of the report's figures. Nothing, if there are none. */
export function MissingList({ report, why }: ReportProps & { why: (typeof MISSING)[number] }) {
  const { t } = useTranslation()
  const id = useId()
  const { query, pages } = usePages(PAGE_SIZE)
  const list = useCall(getMissing, { query: { ...runOf(report), why, ...query } }, following(report))
  if (list.isPending || list.data?.totalCount === 0) return null
  return (
    <Loaded query={list}>
      {({ people, totalCount }) => (
        <section aria-labelledby={id}>
          <Title id={id} order={2} size="h5" mt="xl">
            {t(`reports.missing.${why}`, { total: totalCount })}
          </Title>
          <Text size="sm" c="dimmed" mb="sm">
            {t(`reports.missingAbout.${why}`)}
          </Text>
          <Rows>
            {people.map(({ seat, name, email }) => (
              <Row
                key={seat ?? email ?? name}
                name={name}
                details={email ?? ''}
                aside={seat && <EraseButton report={report} seat={seat} name={name} size="xs" />}
              />
            ))}
          </Rows>
          <Pages {...pages} totalCount={totalCount} />
        </section>
      )}
    </Loaded>
  )
}
