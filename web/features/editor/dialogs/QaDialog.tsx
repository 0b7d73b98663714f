import { Fieldset, Stack, Switch, Text } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { setDeckSettings } from '#schema/deck/commands/deck.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { useDeck, useWorkbench, useWritable } from '../use-workbench.ts'

/** The two settings of the Q&A, for whoever looks for it among the slide types. */
export function QaDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation()
  const { edit } = useWorkbench().opened
  const settings = useDeck((deck) => deck.settings)
  const toggle = (name: 'qa' | 'qaApproval') => (
    <Switch
      label={t(`deckSettings.switches.${name}.name`)}
      description={t(`deckSettings.switches.${name}.about`)}
      checked={settings[name]}
      onChange={() => edit((doc) => setDeckSettings(doc, { [name]: !settings[name] }))}
    />
  )
  return (
    <Dialog onClose={onClose} title={t('deckSettings.switches.qa.name')}>
      <Fieldset variant="unstyled" disabled={!useWritable()}>
        <Stack>
          <Text size="sm" c="dimmed">
            {t('deckSettings.qaAbout')}
          </Text>
          {toggle('qa')}
          {settings.qa && toggle('qaApproval')}
        </Stack>
      </Fieldset>
    </Dialog>
  )
}
