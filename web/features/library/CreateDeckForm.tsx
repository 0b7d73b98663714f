import { Button, Group, NativeSelect, Radio, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { useTranslation } from 'react-i18next'
import { useNavigate } from 'react-router-dom'
import { createPresentation } from '#schema/api/presentations.ts'
import { CATEGORIES, QUIZ_CATEGORY } from '#schema/deck/categories.ts'
import { blankSlide } from '#schema/deck/deck.ts'
import { layoutElements } from '#schema/design/layouts.ts'
import { compact } from '#schema/elements/registry.ts'
import { call, SHOWN_IN_FORM } from '../../app/api.ts'
import { currentLanguage } from '../../locales/i18n.ts'
import { FormError } from '../../ui/FormError.tsx'
import { fieldErrors } from '../../ui/validate.ts'
import { PublicNote } from '../plans/PublicNote.tsx'
import { newDecksArePublic } from '../plans/use-limits.ts'
import { useOpenFolder } from './use-open-folder.ts'

const STARTS = ['question', 'poll', 'cover'] as const

function bodyOf({ name, id_category, start }: { name: string; id_category: string; start: string }) {
  const elements = layoutElements('cover', (role) => (role === 'title' ? name.trim() : '')).map(compact)
  const cover = { type: 'content' as const, title: '', options: [], elements }
  const slides =
    start === 'cover' ? [cover] : start === 'poll' ? [blankSlide('poll', currentLanguage())] : undefined
  return { name, id_category: Number(id_category), slides }
}

export function CreateDeckForm() {
  const { t } = useTranslation()
  const navigate = useNavigate()
  const id_folder = useOpenFolder()
  const form = useForm({
    initialValues: { name: '', id_category: String(QUIZ_CATEGORY), start: 'question' },
    validate: (values) => fieldErrors(createPresentation.body, bodyOf(values)),
  })
  const submit = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: () =>
      call(createPresentation, { body: { ...bodyOf(form.values), id_folder, visible: newDecksArePublic() } }),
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
        <Radio.Group label={t('create.start')} {...form.getInputProps('start')}>
          <Group mt={6}>
            {STARTS.map((start) => (
              <Radio key={start} value={start} label={t(`create.starts.${start}`)} />
            ))}
          </Group>
        </Radio.Group>
        <PublicNote />
        <FormError error={submit.error} failure={t('create.failure')} />
        <Button type="submit" mt="xs" loading={submit.isPending}>
          {t('create.action')}
        </Button>
      </Stack>
    </form>
  )
}
