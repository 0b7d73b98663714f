import { Button, Group, Switch, Text } from '@mantine/core'
import { IconCode, IconPencil } from '@tabler/icons-react'
import i18next from 'i18next'
import { useTranslation } from 'react-i18next'
import { CODE_SCHEMES } from '#schema/elements/code/code.ts'
import { newElement } from '#schema/elements/registry.ts'
import { FONT_SIZE } from '#schema/elements/text/rich-text.ts'
import { CODE_LANGUAGE_IDS, CODE_LANGUAGES } from '#schema/notation/languages.ts'
import { editAdded, insertAsBody } from '../../features/editor/actions/insert.ts'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import type { Workbench } from '../../features/editor/workbench.ts'
import { Choice } from '../../ui/Choice.tsx'
import { IconButton } from '../../ui/IconButton.tsx'
import { NumberField } from '../../ui/NumberField.tsx'
import type { ElementProps, ElementViews } from '../views.ts'
import { CodeOverlay } from './CodeOverlay.tsx'

const PLAIN = 'plain'

/** A course is in one language, so a new block takes after the deck's last. */
function newCode({ deck }: Workbench) {
  const last = deck()
    .slides.flatMap(({ elements }) => elements)
    .findLast((element) => element.kind === 'code')
  const { language = 'python', scheme = 'dark', numbered = true } = last ?? {}
  return newElement('code', { language, scheme, numbered, radius: [16, 16, 16, 16] })
}

function Insert() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  return (
    <IconButton
      icon={IconCode}
      label={t('elements.code')}
      onClick={() =>
        editAdded(
          bench,
          insertAsBody(bench, newCode(bench), (room) => room),
        )
      }
    />
  )
}

function Inspector({ element: { id, language, scheme, numbered, size } }: ElementProps<'code'>) {
  const { t } = useTranslation()
  const { beginEditing, change } = useWorkbench()
  return (
    <>
      <Button variant="default" leftSection={<IconPencil size={16} />} onClick={() => beginEditing(id)}>
        {t('code.open')}
      </Button>
      <Choice
        label={t('code.language')}
        values={[...CODE_LANGUAGE_IDS, PLAIN] as const}
        value={language ?? PLAIN}
        nameOf={(each) => (each === PLAIN ? t('code.plain') : CODE_LANGUAGES[each][0])}
        onChange={(each) => change({ language: each === PLAIN ? null : each })}
      />
      <Group grow gap="xs" align="flex-end">
        <Choice
          label={t('code.scheme')}
          values={CODE_SCHEMES}
          value={scheme}
          nameOf={(each) => t(`code.schemes.${each}`)}
          onChange={(each) => change({ scheme: each, fill: null })}
        />
        <NumberField
          label={t('code.size')}
          value={size}
          range={FONT_SIZE}
          onChange={(each) => change({ size: each })}
        />
      </Group>
      <Switch
        label={t('code.numbered')}
        checked={numbered}
        onChange={() => change({ numbered: !numbered })}
      />
      <Text size="xs" c="dimmed">
        {t('code.keys')}
      </Text>
    </>
  )
}

export const codeViews: ElementViews<'code'> = {
  icon: IconCode,
  resize: 'free',
  hintOf: () => i18next.t('code.hint'),
  Insert,
  Inspector,
  Editor: CodeOverlay,
}
