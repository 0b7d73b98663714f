import { Button, Group, Modal, NavLink, Text } from '@mantine/core'
import { IconChevronRight, IconPlayerPlayFilled } from '@tabler/icons-react'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Deck } from '#schema/deck/deck.ts'
import { typeOf } from '#schema/slide-types/registry.ts'
import { toast } from '../../ui/toast.ts'
import { useLaunch } from '../room/use-launch.ts'
import type { OpenDeck } from './open-deck.ts'
import classes from './TopBar.module.css'

export function PresentButton({
  opened,
  deck,
  onSelect,
}: {
  opened: OpenDeck
  deck: Deck
  onSelect(slideId: string): void
}) {
  const { t } = useTranslation()
  const save = useStore(opened.store, (state) => state.save)
  const { mutate: launch, isPending } = useLaunch(opened.id)
  const [step, setStep] = useState<'checking' | 'saving'>()
  const unfinished = () =>
    deck.slides
      .map((slide, index) => ({ slide, number: index + 1, problems: typeOf(slide).problems(slide) }))
      .filter(({ problems }) => problems.length > 0)

  // A session freezes what the server has, so the last keystroke must get there first.
  useEffect(() => {
    if (step !== 'saving' || save === 'saving' || save === 'connecting') return
    setStep(undefined)
    if (save === 'saved') launch()
    else toast('error', t('errors.unavailable'))
  }, [step, save, launch, t])

  return (
    <>
      <Button
        classNames={{ section: classes.optionalIcon }}
        leftSection={<IconPlayerPlayFilled size={16} />}
        loading={step === 'saving' || isPending}
        onClick={() => setStep(unfinished().length > 0 ? 'checking' : 'saving')}
      >
        {t('present')}
      </Button>
      {step === 'checking' && (
        <Modal opened onClose={() => setStep(undefined)} title={t('editor.unfinishedTitle')}>
          <Text size="sm" c="dimmed" mb="sm">
            {t('editor.unfinishedText')}
          </Text>
          {unfinished().map(({ slide, number, problems }) => (
            <NavLink
              key={slide.id}
              component="button"
              rightSection={<IconChevronRight size={18} />}
              label={t('editor.slide', { number, title: slide.title || t(`slideTypes.${slide.type}.name`) })}
              description={problems.map((problem) => t(`problems.${problem}`)).join(' ')}
              onClick={() => {
                onSelect(slide.id)
                setStep(undefined)
              }}
            />
          ))}
          <Group justify="flex-end" mt="lg">
            <Button variant="default" onClick={() => setStep('saving')}>
              {t('editor.presentAnyway')}
            </Button>
          </Group>
        </Modal>
      )}
    </>
  )
}
