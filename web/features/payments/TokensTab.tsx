import { Alert, Button, Group, NumberInput, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { deckCost, PRICES } from '#schema/ai/prices.ts'
import { priceOf } from '#schema/plans/quote.ts'
import { Section } from '../../ui/Section.tsx'
import { CheckoutDialog } from './CheckoutDialog.tsx'
import { TokenBalance } from './TokenBalance.tsx'
import { type Billing, useShownBilling } from './use-billing.ts'
import { money, number } from './wording.ts'

const SUGGESTED = 100

function TopUp({ billing }: { billing: Billing }) {
  const { t } = useTranslation()
  const { min, max, pricePer10 } = billing.priceList.tokens
  const [typed, setTyped] = useState<number | string>(Math.min(max, Math.max(min, SUGGESTED)))
  const [isPaying, { open, close }] = useDisclosure()
  const goods = { kind: 'tokens', tokens: Number(typed) } as const
  const isValid = goods.tokens >= min && goods.tokens <= max
  const range = t('payments.tokens.range', { min: number(min), max: number(max) })
  return (
    <Section
      title={t('payments.tokens.topUp')}
      text={`${t('payments.tokens.price', { sum: money(pricePer10) })} ${t('payments.tokens.never')}`}
    >
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault()
          if (isValid) open()
        }}
      >
        <Group align="flex-start" gap="sm">
          <NumberInput
            w="11rem"
            aria-label={t('payments.tokens.howMany')}
            description={isValid && range}
            error={!isValid && range}
            inputWrapperOrder={['input', 'description', 'error']}
            {...{ min, max, step: 10, allowDecimal: false, allowNegative: false }}
            clampBehavior="none"
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit" disabled={!isValid}>
            {isValid
              ? t('payments.tokens.buyFor', { sum: money(priceOf(billing.priceList, goods)) })
              : t('payments.tokens.buy')}
          </Button>
        </Group>
      </form>
      <Text size="sm" c="dimmed">
        {t('payments.tokens.worth', {
          deck: deckCost(10, 'none'),
          art: PRICES.art,
          question: PRICES.question,
        })}
      </Text>
      {isPaying && <CheckoutDialog billing={billing} goods={goods} onClose={close} />}
    </Section>
  )
}

export function TokensTab() {
  const { t } = useTranslation()
  const billing = useShownBilling()
  return (
    <TokenBalance billing={billing}>
      {billing.sells ? <TopUp billing={billing} /> : <Alert role="note">{t('errors.payments_off')}</Alert>}
    </TokenBalance>
  )
}
