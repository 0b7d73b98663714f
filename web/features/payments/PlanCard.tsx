import { Badge, Group, Text, Title, VisuallyHidden } from '@mantine/core'
import { IconCheck, IconInfinity, IconMinus } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { FREE_TARIFF, LIMIT_COLUMNS, type Period, type SoldTariffId } from '#schema/plans/tariffs.ts'
import classes from './PlanCard.module.css'
import type { Billing } from './use-billing.ts'
import { money, number, planName } from './wording.ts'

interface Shown {
  billing: Billing
  tariffId: SoldTariffId | typeof FREE_TARIFF
}

const MARKS = { unlimited: IconInfinity, yes: IconCheck, no: IconMinus }

function Allowance({ value }: { value: number | boolean | null }) {
  const { t } = useTranslation()
  if (typeof value === 'number' && value > 0) return number(value)
  const mark = value === null ? 'unlimited' : value ? 'yes' : 'no'
  const Glyph = MARKS[mark]
  return (
    <>
      <Glyph size={20} color={mark === 'no' ? undefined : 'var(--good)'} aria-hidden />
      <VisuallyHidden>{t(`payments.marks.${mark}`)}</VisuallyHidden>
    </>
  )
}

const MAIN_COLUMNS = [
  'count_members',
  'count_presentations',
  'count_questions',
  'private',
  'export_presentation_pptx',
] as const

export function PlanFeatures({
  billing: { priceList, hasAi, baseTokens },
  tariffId,
  brief,
}: Shown & { brief?: boolean }) {
  const { t } = useTranslation()
  const { limits, monthlyTokens } = priceList.plans[tariffId]
  const rows = [
    ...(brief ? MAIN_COLUMNS : LIMIT_COLUMNS).map((column) => ({ name: column, value: limits[column] })),
    ...(hasAi ? [{ name: 'tokens' as const, value: baseTokens + monthlyTokens }] : []),
  ]
  return (
    <dl className={classes.features}>
      {rows.map(({ name, value }) => (
        <div key={name} data-lacking={value === 0 || value === false || undefined}>
          <dt>{t(`payments.features.${name}`)}</dt>
          <dd>
            <Allowance value={value} />
          </dd>
        </div>
      ))}
    </dl>
  )
}

export function PlanPrice({ billing, tariffId, months }: Shown & { months: Period }) {
  const { t } = useTranslation()
  const prices = tariffId === FREE_TARIFF ? undefined : billing.priceList.plans[tariffId].prices
  const price = prices?.[months] ?? 0
  const saving = prices ? Math.floor(100 - (100 * price) / (prices[1] * months)) : 0
  const monthly = money(Math.round(price / months / 100) * 100)
  return (
    <div>
      <Group gap="xs">
        <span className={classes.price}>{money(price)}</span>
        {saving > 0 && <Badge variant="light" size="lg">{`−${saving}%`}</Badge>}
      </Group>
      <Text size="sm" c="dimmed">
        {!prices
          ? t('payments.forEver')
          : t(months === 1 ? 'payments.forMonth' : 'payments.forPeriod', {
              period: t(`payments.periodFor.m${months}`),
              monthly,
            })}
      </Text>
    </div>
  )
}

export const PlanCards = ({ children }: { children: ReactNode }) => (
  <div className={classes.cards}>{children}</div>
)

/** `children` is its button. */
export function PlanCard({ children, ...plan }: Shown & { months: Period; children: ReactNode }) {
  const { t } = useTranslation()
  const name = planName(plan.tariffId)
  const isCurrent = plan.billing.user.idTariffDescription === plan.tariffId
  return (
    <section className={classes.card} aria-label={name} data-current={isCurrent || undefined}>
      <Group justify="space-between" gap="xs">
        <Title order={2} size="h3">
          {name}
        </Title>
        {isCurrent && <Badge tt="none">{t('payments.yours')}</Badge>}
      </Group>
      <PlanPrice {...plan} />
      <div>{children}</div>
      <PlanFeatures {...plan} />
    </section>
  )
}
