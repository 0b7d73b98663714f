import { ActionIcon, TextInput } from '@mantine/core'
import { IconExternalLink } from '@tabler/icons-react'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { type Credit, creditUrl } from '#schema/elements/image/credit.ts'
import { safeUrl } from '#schema/elements/link.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'

export function CreditFields({ credit }: { credit: Credit | null }) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { text = '', url = null } = credit ?? {}
  /** The link as it is being typed, when it is not yet an address. */
  const [typed, setTyped] = useState<string | null>(null)
  const [isInvalid, setInvalid] = useState(false)
  const change = (changed: Credit) => bench.change({ credit: changed.text || changed.url ? changed : null })

  function type(address: string): void {
    setTyped(address)
    setInvalid(false)
    const parsed = address.trim() ? creditUrl.safeParse(safeUrl(address)).data : null
    if (parsed !== undefined) change({ text, url: parsed })
  }

  function leave(): void {
    if (typed?.trim() && !creditUrl.safeParse(safeUrl(typed)).success) setInvalid(true)
    else setTyped(null)
  }

  return (
    <>
      <TextInput
        label={t('picker.credit.text')}
        description={t('picker.credit.about')}
        maxLength={LIMITS.labelLength}
        value={text}
        onChange={({ currentTarget }) => change({ text: currentTarget.value, url })}
      />
      {credit && (
        <TextInput
          label={t('picker.credit.url')}
          inputMode="url"
          maxLength={LIMITS.urlLength}
          value={typed ?? url ?? ''}
          error={isInvalid && t('picker.credit.urlInvalid')}
          onChange={({ currentTarget }) => type(currentTarget.value)}
          onBlur={leave}
          rightSection={
            url && (
              <ActionIcon
                component="a"
                href={url}
                target="_blank"
                rel="noopener noreferrer"
                variant="subtle"
                color="gray"
                aria-label={t('picker.credit.open')}
              >
                <IconExternalLink size={16} />
              </ActionIcon>
            )
          }
        />
      )}
    </>
  )
}
