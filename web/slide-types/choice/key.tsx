import { Checkbox, Group, Image, Stack } from '@mantine/core'
import { useTranslation } from 'react-i18next'
import { answerMark } from '#schema/design/answers.ts'
import { pictureUrl } from '#schema/picture.ts'
import { Worded } from '../../ui/Worded.tsx'
import type { ChoiceKind, KeyEditorProps, QuizKind } from '../views.ts'

/** Where participants pick one option, any of the ticked ones counts. */
export function ChoiceKey({ view: { options }, value, onChange }: KeyEditorProps<ChoiceKind & QuizKind>) {
  const { t } = useTranslation()
  return (
    <Checkbox.Group
      label={t('keyEditor.options')}
      value={value ?? []}
      onChange={(ids) =>
        onChange(ids.length > 0 ? options.flatMap(({ id }) => (ids.includes(id) ? id : [])) : null)
      }
    >
      <Stack gap="sm" mt="xs">
        {options.map(({ id, text, picture }, index) => (
          <Checkbox
            key={id}
            value={id}
            label={
              <Group component="span" gap="xs" wrap="nowrap" align="flex-start">
                <b>{answerMark(index).letter}</b>
                {picture && <Image src={pictureUrl(picture, 'small')} alt="" w={64} h={48} fit="contain" />}
                <span>
                  <Worded text={text} />
                </span>
              </Group>
            }
          />
        ))}
      </Stack>
    </Checkbox.Group>
  )
}
