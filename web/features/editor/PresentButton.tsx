import { Button } from '@mantine/core'
import { IconPlayerPlayFilled } from '@tabler/icons-react'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { useLaunch } from '../room/use-launch.tsx'
import classes from './TopBar.module.css'
import { useWorkbench } from './use-workbench.ts'

export function PresentButton() {
  const { t } = useTranslation()
  const { opened, showSlides } = useWorkbench()
  const { launch, isPending, dialog } = useLaunch(opened.id, (slideId) => showSlides([slideId]))
  // A session freezes what the server has, so the last keystroke must get there first.
  const saving = useMutation({ mutationFn: opened.whenSaved, onSuccess: () => launch() })
  return (
    <>
      <Button
        classNames={{ section: classes.optionalIcon }}
        leftSection={<IconPlayerPlayFilled size={16} />}
        loading={saving.isPending || isPending}
        onClick={() => saving.mutate()}
      >
        {t('present')}
      </Button>
      {dialog}
    </>
  )
}
