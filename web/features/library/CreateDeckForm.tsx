import { Button, NativeSelect, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { createPresentation } from '#schema/api/presentations.ts'
import { CATEGORIES, QUIZ_CATEGORY } from '#schema/deck/categories.ts'
import { call, SHOWN_IN_FORM } from '../../app/api.ts'
import { FormError } from '../../ui/FormError.tsx'
import { fieldErrors } from '../../ui/validate.ts'

const bodyOf = (values: { name: string; id_category: string }) => ({
  ...values,
  id_category: Number(values.id_category),
})

export function CreateDeckForm() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const form = useForm({
    initialValues: { name: '', id_category: String(QUIZ_CATEGORY) },
    validate: (values) => fieldErrors(createPresentation.body, bodyOf(values)),
  })
  const submit = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () => call(createPresentation, { body: bodyOf(form.values) }),
    onSuccess: ({ id }) => navigate(`/editor/${id}`),
  })
  return (
    <form noValidate onSubmit={form.onSubmit(() => submit.mutate())}>
      <Stack>
        <TextInput
          label={t('create.name')}
          placeholder={t('create.namePlaceholder')}
          data-autofocus
          {...form.getInputProps('name')}
        />
        <NativeSelect
          label={t('create.category')}
          data={CATEGORIES.map(({ id, key }) => ({ value: String(id), label: t(`categories.${key}`) }))}
          {...form.getInputProps('id_category')}
        />
        <FormError error={submit.error} />
        <Button type="submit" mt="xs" loading={submit.isPending}>
          {t('create.action')}
        </Button>
      </Stack>
    </form>
  )
}
