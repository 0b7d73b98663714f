import { Button, Menu } from '@mantine/core'
import { IconDevices, IconPlayerPlayFilled } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import type { Mode } from '#schema/live/plan.ts'
import { ModeItem, ModeMenu } from '../launch/ModeMenu.tsx'
import { useLaunch } from '../launch/use-launch.tsx'
import classes from './TopBar.module.css'
import { useWorkbench } from './use-workbench.ts'

export function PresentButton() {
  const { t } = useTranslation()
  const { opened, showSlides, view } = useWorkbench()
  const { launch, chooseGroup, isPending, dialog } = useLaunch(opened.id, (slideId) => showSlides([slideId]))
  // A session freezes what the server has, so the last keystroke must get there first.
  const saving = useMutation<unknown, Error, Mode | 'group'>({
    mutationFn: opened.whenSaved,
    onSuccess: (_, mode) => (mode === 'group' ? chooseGroup() : launch(mode)),
  })
  return (
    <>
      <Button.Group>
        <Button
          classNames={{ section: classes.optionalIcon }}
          leftSection={<IconPlayerPlayFilled size={16} />}
          loading={saving.isPending || isPending}
          onClick={() => saving.mutate('managed')}
        >
          {t('present')}
        </Button>
        <ModeMenu onPick={saving.mutate} onGroup={() => saving.mutate('group')}>
          <Menu.Divider />
          <ModeItem
            icon={IconDevices}
            name={t('rehearsal.title')}
            about={t('rehearsal.offer')}
            onClick={() => view.setState({ dialog: 'rehearsal' })}
          />
        </ModeMenu>
      </Button.Group>
      {dialog}
    </>
  )
}
