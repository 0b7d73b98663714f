import { Button, PasswordInput, Stack, Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { listMoodleCourses, type MoodleAccess } from '#schema/api/group-members.ts'
import { call, SHOWN_IN_FORM } from '../../app/api.ts'
import { readStored, writeStored } from '../../ui/browser-storage.ts'
import { Choice } from '../../ui/Choice.tsx'
import { DialogFooter } from '../../ui/DialogFooter.tsx'
import { FormError } from '../../ui/FormError.tsx'
import { fieldErrors } from '../../ui/validate.ts'

const SITE_KEY = 'moodle-site'

interface MoodleFormProps {
  busy: boolean
  error: unknown
  onCourse(course: MoodleAccess & { course_id: number }): void
}

/** A site and a token, and then one of that token's courses. The site is remembered, the token never. */
export function MoodleForm({ busy, error, onCourse }: MoodleFormProps) {
  const { t } = useTranslation()
  const [chosen, setChosen] = useState<number>()
  const find = useMutation({
    ...SHOWN_IN_FORM,
    mutationFn: (body: MoodleAccess) => call(listMoodleCourses, { body }),
    onSuccess: (_, { site }) => writeStored(SITE_KEY, site),
  })
  const form = useForm({
    initialValues: { site: String(readStored(SITE_KEY) ?? ''), token: '' },
    validate: (values) => fieldErrors(listMoodleCourses.body, values),
    onValuesChange: () => find.reset(),
  })
  const courses = find.data?.courses ?? []
  const course = courses.find(({ id }) => id === chosen) ?? courses[0]
  return (
    <form
      noValidate
      onSubmit={form.onSubmit((access) =>
        course ? onCourse({ ...access, course_id: course.id }) : find.mutate(access),
      )}
    >
      <Stack>
        <TextInput
          label={t('moodle.site')}
          placeholder="https://moodle.example.org"
          inputMode="url"
          autoCapitalize="none"
          {...form.getInputProps('site')}
        />
        <PasswordInput
          label={t('moodle.token')}
          description={t('moodle.tokenAbout')}
          autoComplete="new-password"
          {...form.getInputProps('token')}
        />
        {course && (
          <Choice
            label={t('moodle.course')}
            values={courses.map(({ id }) => id)}
            value={course.id}
            nameOf={(id) => courses.find((each) => each.id === id)?.name ?? ''}
            onChange={(id) => setChosen(id)}
          />
        )}
        {find.data && !course && <Text size="sm">{t('moodle.noCourses')}</Text>}
        <FormError error={course ? error : find.error} />
        <DialogFooter>
          <Button type="submit" loading={busy || find.isPending}>
            {t(course ? 'moodle.showStudents' : 'moodle.findCourses')}
          </Button>
        </DialogFooter>
      </Stack>
    </form>
  )
}
