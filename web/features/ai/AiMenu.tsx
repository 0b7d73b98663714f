import { Menu } from '@mantine/core'
import {
  IconHelpHexagon,
  IconLanguage,
  IconPencil,
  IconPhotoAi,
  IconRefresh,
  IconScissors,
  IconSparkles,
} from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { openPicturePicker } from '../../elements/image/choose-picture.ts'
import { IconButton } from '../../ui/IconButton.tsx'
import { useDerived, useWorkbench } from '../editor/use-workbench.ts'
import { isEmpty, selectedText } from './text/target.ts'
import { openAiText } from './text/text-order.ts'

const REWORKS = [
  ['shorten', IconScissors],
  ['rewrite', IconRefresh],
  ['translate', IconLanguage],
] as const

/** The toolbar's way to all that AI does in the editor. */
export function AiMenu() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const hasText = useDerived(() => {
    const text = selectedText(bench)
    return text !== undefined && !isEmpty(text)
  })
  return (
    <Menu position="bottom-start">
      <Menu.Target>
        <IconButton size={28} icon={IconSparkles} label={t('ai.menu')} c="var(--mantine-color-anchor)" />
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item
          leftSection={<IconHelpHexagon size={18} />}
          onClick={() => bench.view.setState({ dialog: 'aiQuestions' })}
        >
          {t('ai.questions.open')}
        </Menu.Item>
        <Menu.Item leftSection={<IconPencil size={18} />} onClick={() => openAiText(bench, 'create')}>
          {t('ai.text.menu.create')}
        </Menu.Item>
        <Menu.Item
          leftSection={<IconPhotoAi size={18} />}
          onClick={() => openPicturePicker(bench, 'generated')}
        >
          {t('ai.picture')}
        </Menu.Item>
        <Menu.Divider />
        {!hasText && <Menu.Label>{t('ai.text.selectFirst')}</Menu.Label>}
        {REWORKS.map(([task, Glyph]) => (
          <Menu.Item
            key={task}
            disabled={!hasText}
            leftSection={<Glyph size={18} />}
            onClick={() => openAiText(bench, task)}
          >
            {t(`ai.text.menu.${task}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  )
}
