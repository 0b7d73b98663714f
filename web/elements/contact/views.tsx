import { Button, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconAddressBook, IconPencil } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { CHANNELS, DOMAINS, parseContact } from '#schema/elements/contact/channels.ts'
import type { PropsOf } from '#schema/elements/element.ts'
import { newElement } from '#schema/elements/registry.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { insertElements } from '../../features/editor/actions/insert.ts'
import { ColorField } from '../../features/editor/inspector/ColorField.tsx'
import { useWorkbench } from '../../features/editor/use-workbench.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { type ElementFormProps, InsertDialog } from '../InsertDialog.tsx'
import type { ElementProps, ElementViews } from '../views.ts'

type Contact = Pick<PropsOf<'contact'>, 'channel' | 'address' | 'label'>

const SAMPLES = {
  phone: '+7 900 123-45-67',
  email: 'name@example.org',
  social: 'vk.com/name',
  messenger: 't.me/name',
}
const FAULTS = {
  phone: 'contact.badPhone',
  email: 'errors.email_invalid',
  social: 'unsupportedLink',
  messenger: 'unsupportedLink',
} as const

function ContactDialog({ initial: contact, onSave, onClose }: ElementFormProps<Contact>) {
  const { t } = useTranslation()
  const form = useForm<Contact>({
    initialValues: {
      channel: contact?.channel ?? 'phone',
      address: contact?.address ?? '',
      label: contact?.label ?? '',
    },
    validate: {
      address: (address, values) =>
        parseContact(values.channel, address) ? null : t(FAULTS[values.channel]),
    },
  })
  const { channel } = form.values
  const domains = channel === 'social' || channel === 'messenger' ? DOMAINS[channel].join(', ') : undefined
  const submit = form.onSubmit((values) => {
    onClose()
    onSave(values)
  })
  return (
    <Dialog onClose={onClose} title={t('elements.contact')}>
      <form noValidate onSubmit={submit}>
        <Stack>
          <Choice
            label={t('contact.channel')}
            values={CHANNELS}
            value={channel}
            nameOf={(each) => t(`contact.channels.${each}`)}
            onChange={(each) => {
              form.setFieldValue('channel', each)
              form.clearErrors()
            }}
          />
          <TextInput
            label={t(`contact.addresses.${channel}`)}
            description={domains && t('contact.domains', { domains })}
            placeholder={SAMPLES[channel]}
            maxLength={LIMITS.labelLength}
            data-autofocus
            {...form.getInputProps('address')}
          />
          <TextInput label={t('caption')} maxLength={LIMITS.labelLength} {...form.getInputProps('label')} />
          <Button type="submit">{t(contact ? 'save' : 'add')}</Button>
        </Stack>
      </form>
    </Dialog>
  )
}

function Insert() {
  const { t } = useTranslation()
  return (
    <InsertDialog
      icon={IconAddressBook}
      label={t('elements.contact')}
      Form={ContactDialog}
      insert={(bench, contact) =>
        insertElements(bench, [
          newElement('contact', { ...contact, fill: 'surface', radius: [40, 40, 40, 40] }),
        ])
      }
    />
  )
}

function Inspector({ element }: ElementProps<'contact'>) {
  const { t } = useTranslation()
  const { beginEditing, change } = useWorkbench()
  return (
    <>
      <Button
        variant="default"
        leftSection={<IconPencil size={16} />}
        onClick={() => beginEditing(element.id)}
      >
        {t('contact.open')}
      </Button>
      <ColorField label={t('text.color')} value={element.color} onChange={(color) => change({ color })} />
    </>
  )
}

function Editor({ element }: ElementProps<'contact'>) {
  const { change, endEditing } = useWorkbench()
  return <ContactDialog initial={element} onSave={change} onClose={endEditing} />
}

export const contactViews: ElementViews<'contact'> = {
  icon: IconAddressBook,
  resize: 'free',
  Insert,
  Inspector,
  Editor,
}
