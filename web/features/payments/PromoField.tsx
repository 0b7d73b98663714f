import { Button, Group, TextInput } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { LIMITS } from '#schema/plans/limits.ts'
import { errorText } from '../../ui/error-text.ts'

interface PromoFieldProps {
  typed: string
  isApplied: boolean
  state: { isPending: boolean; error: unknown }
  onType(text: string): void
  onApply(): void
}

export function PromoField({ typed, isApplied, state, onType, onApply }: PromoFieldProps) {
  const { t } = useTranslation()
  return (
    <Group gap="xs" wrap="nowrap" align="flex-start">
      <TextInput
        flex={1}
        aria-label={t('payments.checkout.promo')}
        placeholder={t('payments.checkout.promo')}
        autoComplete="off"
        autoCapitalize="characters"
        maxLength={2 * LIMITS.promoCodeLength}
        value={typed}
        error={state.error ? errorText(state.error) : undefined}
        onChange={({ currentTarget }) => onType(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return
          event.preventDefault()
          onApply()
        }}
      />
      <Button
        variant="default"
        flex="none"
        disabled={!typed.trim()}
        loading={state.isPending}
        onClick={isApplied ? () => onType('') : onApply}
      >
        {t(isApplied ? 'payments.checkout.removePromo' : 'payments.checkout.applyPromo')}
      </Button>
    </Group>
  )
}
