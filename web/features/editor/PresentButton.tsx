import { Button } from '@mantine/core'
import { IconPlayerPlayFilled } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { toast } from '../../ui/toast.ts'
import { useLaunch } from '../room/use-launch.tsx'
import type { OpenDeck } from './open-deck.ts'
import classes from './TopBar.module.css'

export function PresentButton({ opened, onSelect }: { opened: OpenDeck; onSelect(slideId: string): void }) {
  const { t } = useTranslation()
  const save = useStore(opened.store, (state) => state.save)
  const { launch, isPending, dialog } = useLaunch(opened.id, onSelect)
  const [waiting, setWaiting] = useState(false)

  // A session freezes what the server has, so the last keystroke must get there first.
  useEffect(() => {
    if (!waiting || save === 'saving' || save === 'connecting') return
    setWaiting(false)
    if (save === 'saved') launch()
    else toast('error', t('errors.unavailable'))
  }, [waiting, save, launch, t])

  return (
    <>
      <Button
        classNames={{ section: classes.optionalIcon }}
        leftSection={<IconPlayerPlayFilled size={16} />}
        loading={waiting || isPending}
        onClick={() => setWaiting(true)}
      >
        {t('present')}
      </Button>
      {dialog}
    </>
  )
}
