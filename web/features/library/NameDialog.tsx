import { TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useTranslation } from 'react-i18next'
import type { z } from 'zod'
import { SHOWN_IN_FORM, useChange } from '../../app/api.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'
import { fieldErrors } from '../../ui/validate.ts'

interface NameDialogProps {
  title: string
  /** The name so far. Without one, the thing is being created. */
  name?: string
  placeholder?: string
  failure?: string
  /** Of `{name}`. */
  schema: z.ZodType
  save(name: string): Promise<unknown>
  onClose(): void
}

export function NameDialog({ title, name, placeholder, failure, schema, save, onClose }: NameDialogProps) {
  const { t } = useTranslation()
  const form = useForm({
    initialValues: { name: name ?? '' },
    validate: (values) => fieldErrors(schema, values),
  })
  const submit = useChange(save, { ...SHOWN_IN_FORM, onSuccess: onClose })
  return (
    <FormDialog
      {...{ title, failure, onClose }}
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
