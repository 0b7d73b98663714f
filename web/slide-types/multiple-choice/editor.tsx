import { Switch } from '@mantine/core'
import { IconListCheck } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { setCorrect } from '#schema/deck/commands/options.ts'
import { setSettings } from '#schema/deck/commands/slides.ts'
import { ChoiceCanvas } from '../choice/ChoiceCanvas.tsx'
import { ScoringFields } from '../ScoringFields.tsx'
import type { EditorProps, EditorViews } from '../views.ts'

function Settings({ slide: { id, settings, options }, edit }: EditorProps<'multiple-choice'>) {
  const { t } = useTranslation()
  const severalRight = options.filter(({ correct }) => correct).length > 1
  const change = edit && ((changes: Partial<typeof settings>) => edit((doc) => setSettings(doc, id, changes)))
  return (
    <>
      <ScoringFields settings={settings} onChange={change} />
      <Switch
        label={t('settings.multiple')}
        description={t(
          settings.multiple
            ? 'settings.multipleOn'
            : severalRight
              ? 'settings.anyRight'
              : 'settings.multipleOff',
        )}
        checked={settings.multiple}
        disabled={!change}
        onChange={() => change?.({ multiple: !settings.multiple })}
      />
    </>
  )
}

export const multipleChoiceEditor: EditorViews<'multiple-choice'> = {
  icon: IconListCheck,
  Canvas: (props) => <ChoiceCanvas {...props} keyControl="checkbox" markRight={setCorrect} />,
  Settings,
}
