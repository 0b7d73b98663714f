import { Fieldset, Input, SimpleGrid, Stack, Switch, Textarea, Title } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { getPresentation } from '#schema/api/presentations.ts'
import { setVisible } from '#schema/api/settings.ts'
import { CATEGORIES } from '#schema/deck/categories.ts'
import { setCategory, setDeckSettings } from '#schema/deck/commands/deck.ts'
import type { DeckSettings } from '#schema/deck/settings.ts'
import { can } from '#schema/plans/can.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { call, refetch, useCall } from '../../../app/api.ts'
import { Choice } from '../../../ui/Choice.tsx'
import { Confirm } from '../../../ui/Confirm.tsx'
import { Dialog } from '../../../ui/Dialog.tsx'
import { Lock } from '../../plans/Lock.tsx'
import { useLimits } from '../../plans/use-limits.ts'
import { Fields } from '../inspector/Fields.tsx'
import { LogoField } from '../inspector/LogoField.tsx'
import { useDeck, useWorkbench, useWritable } from '../use-workbench.ts'
import { MelodyField } from './MelodyField.tsx'
import { TeamFields } from './TeamFields.tsx'

const SWITCHES = {
  joining: ['waitingRoom', 'anonymous', 'singleIp', 'nicknames', 'profanityFilter'],
  running: ['countdown', 'selfPacedTimer', 'shuffleSlides', 'showRating', 'byAccuracy'],
  audience: ['raiseHand', 'reactions', 'chat', 'qa'],
} as const

type SwitchName =
  'template' | 'copyKeys' | 'qaApproval' | 'music' | (typeof SWITCHES)[keyof typeof SWITCHES][number]

/** The one setting that is not in the document: the server decides who may read a deck. */
function Visibility() {
  const { t } = useTranslation()
  const { id } = useWorkbench().opened
  const { data: deck, isError } = useCall(getPresentation, { query: { presentation_id: id } })
  const change = useMutation({
    mutationFn: (visible: boolean) => call(setVisible, { body: { id, visible } }),
    onSuccess: () => refetch(getPresentation),
  })
  const about =
    !deck && isError ? 'visibleOffline' : deck && !can(deck, 'share') ? 'visibleOwner' : 'visibleAbout'
  const mayHide = useLimits().private
  const isLocked = !mayHide && deck?.visible && can(deck, 'share')
  const [isAsking, { open: ask, close }] = useDisclosure()
  return (
    <>
      <Switch
        label={
          <>
            {t('deckSettings.visible')} {isLocked && <Lock />}
          </>
        }
        description={t(`deckSettings.${about}`)}
        checked={change.isPending ? change.variables : (deck?.visible ?? false)}
        disabled={!deck || !can(deck, 'share')}
        onChange={({ currentTarget: { checked } }) => (checked && !mayHide ? ask() : change.mutate(checked))}
      />
      {isAsking && (
        <Confirm
          title={t('limits.publish.title')}
          text={t('limits.publish.text')}
          action={t('limits.publish.action')}
          onConfirm={() => change.mutate(true)}
          onClose={close}
        />
      )}
    </>
  )
}

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const { edit } = useWorkbench().opened
  const [settings, categoryId] = useDeck((deck) => [deck.settings, deck.categoryId] as const)
  const set = (changes: Partial<DeckSettings>) => edit((doc) => setDeckSettings(doc, changes))
  const toggle = (name: SwitchName) => (
    <Switch
      key={name}
      label={t(`deckSettings.switches.${name}.name`)}
      description={t(`deckSettings.switches.${name}.about`)}
      checked={settings[name]}
      onChange={() => set({ [name]: !settings[name] })}
    />
  )
  const group = (name: keyof typeof SWITCHES) => (
    <>
      <Title order={3} size="h5">
        {t(`deckSettings.${name}`)}
      </Title>
      {SWITCHES[name].map(toggle)}
    </>
  )
  return (
    <Dialog onClose={onClose} title={t('deckSettings.title')} size="70rem">
      <Fieldset variant="unstyled" disabled={!useWritable()}>
        <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xl">
          <Stack gap="sm">
            <Choice
              label={t('create.category')}
              values={CATEGORIES.map(({ id }) => id as number)}
              value={categoryId}
              nameOf={(id) => t(`categories.${CATEGORIES.find((each) => each.id === id)?.key ?? 'other'}`)}
              onChange={(id) => edit((doc) => setCategory(doc, id))}
            />
            <Textarea
              label={t('deckSettings.description')}
              rows={3}
              maxLength={LIMITS.descriptionLength}
              value={settings.description}
              onChange={({ currentTarget }) => set({ description: currentTarget.value })}
            />
            <Input.Wrapper label={t('design.logo')} labelElement="div">
              <Fields>
                <LogoField />
              </Fields>
            </Input.Wrapper>
            <Visibility />
            {toggle('copyKeys')}
            {toggle('template')}
          </Stack>
          <Stack gap="sm">
            {group('joining')}
            {group('running')}
          </Stack>
          <Stack gap="sm">
            {group('audience')}
            {settings.qa && toggle('qaApproval')}
            {toggle('music')}
            {settings.music && <MelodyField value={settings.melody} onChange={(melody) => set({ melody })} />}
            <TeamFields teams={settings.teams} teamNames={settings.teamNames} onChange={set} />
          </Stack>
        </SimpleGrid>
      </Fieldset>
    </Dialog>
  )
}
