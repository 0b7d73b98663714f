import { Alert, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { getTokens } from '#schema/api/billing.ts'
import { useCall } from '../../app/api.ts'
import { Figure, Figures } from '../../ui/Figures.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Row } from '../../ui/Rows.tsx'
import { usePages } from '../../ui/use-pages.ts'
import { Listed } from './Listed.tsx'
import type { Billing } from './use-billing.ts'
import { number } from './wording.ts'

/** The balance and its history. `children` go between the two. */
export function TokenBalance({ billing, children }: { billing: Billing; children?: ReactNode }) {
  const { t } = useTranslation()
  const { query, pages } = usePages()
  return (
    <Loaded query={useCall(getTokens, { query }, { paged: true })}>
      {({ aiTokens, lasting, monthly, spentThisMonth, changes, totalCount }) => (
        <>
          <Figures flush>
            <Figure
              name={t('payments.tokens.balance')}
              value={number(aiTokens)}
              about={lasting > 0 ? t('payments.tokens.lasting', { total: number(lasting) }) : undefined}
            />
            <Figure name={t('payments.tokens.spent')} value={number(spentThisMonth)} />
            <Figure
              name={t('payments.tokens.monthly')}
              value={number(monthly)}
              about={monthly > 0 ? t('payments.tokens.monthlyAbout') : undefined}
            />
          </Figures>
          {billing.hasAi ? (
            children
          ) : (
            <Alert color="gray" role="note" title={t('ai.off.title')}>
              {t('ai.off.text')}
            </Alert>
          )}
          <Listed
            title={t('payments.tokens.history')}
            empty={t('payments.tokens.empty')}
            {...{ totalCount, pages }}
          >
            {changes.map(({ id, kind, date, amount }) => (
              <Row
                key={id}
                name={t(`payments.tokens.kinds.${kind}`)}
                details={t('dateTime', { value: new Date(date) })}
              >
                <Text fw={600} flex="none" c={amount > 0 ? 'var(--good)' : undefined}>
                  {(amount > 0 ? '+' : '−') + number(Math.abs(amount))}
                </Text>
              </Row>
            ))}
          </Listed>
        </>
      )}
    </Loaded>
  )
}
