import { Button, Group, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import type { FormEventHandler, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { z } from 'zod'
import { SHOWN_IN_FORM, useChange } from '../app/api.ts'
import { Dialog } from './Dialog.tsx'
import { FormError } from './FormError.tsx'
import { fieldErrors } from './validate.ts'

interface FormDialogProps {
  title: string
  action: string
  /** The action cannot be undone. */
  danger?: boolean
  disabled?: boolean
  size?: string
  state: { isPending: boolean; error: unknown }
  onSubmit: FormEventHandler<HTMLFormElement>
  onClose(): void
  children: ReactNode
}

/** Fields, the server's refusal, and two buttons. */
export function FormDialog({
  action,
  danger,
  disabled,
  state,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps) {
  const { t } = useTranslation()
  return (
    <Dialog {...dialog}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault()
          onSubmit(event)
        }}
      >
        <Stack>
          {children}
          <FormError error={state.error} />
          <Group justify="flex-end" mt="xs">
            <Button variant="default" onClick={dialog.onClose}>
              {t('cancel')}
            </Button>
            <Button
              type="submit"
              color={danger ? 'red.9' : undefined}
              disabled={disabled}
              loading={state.isPending}
            >
              {action}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  )
}

interface NameDialogProps {
  title: string
  /** The name so far. Without one, the thing is being created. */
  name?: string
  placeholder?: string
  /** Of `{name}`. */
  schema: z.ZodType
  save(name: string): Promise<unknown>
  onClose(): void
}

export function NameDialog({ title, name, placeholder, schema, save, onClose }: NameDialogProps) {
  const { t } = useTranslation()
  const form = useForm({
    initialValues: { name: name ?? '' },
    validate: (values) => fieldErrors(schema, values),
  })
  const submit = useChange(save, { ...SHOWN_IN_FORM, onSuccess: onClose })
  return (
    <FormDialog
      {...{ title, onClose }}
      action={t(name === undefined ? 'menu.create' : 'lists.save')}
      state={submit}
      onSubmit={form.onSubmit((values) => submit.mutate(values.name))}
    >
      <TextInput
        label={t('create.name')}
        placeholder={placeholder}
        data-autofocus
        {...form.getInputProps('name')}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    </FormDialog>
  )
}
