import { Alert, Button, Divider, Group, Stack, Switch, Text, ThemeIcon, Title } from '@mantine/core'
import { IconSparkles } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import { isUnwritten } from '#schema/deck/commands/questions.ts'
import { type KnownKind, typeOf } from '#schema/slide-types/registry.ts'
import { EDITOR_VIEWS } from '../../../slide-types/editor-registry.ts'
import type { EditorProps, EditorViews } from '../../../slide-types/views.ts'
import { setSkipped } from '../actions/slides.ts'
import { useView, useWorkbench } from '../use-workbench.ts'

/** The open slide's settings, or those of the elements that are selected on it. */
export function ContentTab<Kind extends KnownKind>({ slide, edit }: EditorProps<Kind>) {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const kind: KnownKind = slide.type
  const { icon: Glyph, Settings }: EditorViews<Kind> = EDITOR_VIEWS[slide.type]
  const isAboutSlide = useView(({ selected }) => selected.length === 0)
  const problems = typeOf(slide).problems(slide)
  return (
    <Stack gap={isAboutSlide ? 'md' : 'xs'}>
      {isAboutSlide && (
        <>
          <Group gap="sm" wrap="nowrap">
            <ThemeIcon variant="light" size="lg">
              <Glyph size={20} />
            </ThemeIcon>
            <Title order={2} size="h5">
              {t(`slideTypes.${kind}.name`)}
            </Title>
          </Group>
          <Text size="sm" c="dimmed">
            {t(`slideTypes.${kind}.about`)}
          </Text>
          {edit && isUnwritten(slide) && (
            <Button
              variant="light"
              flex="none"
              leftSection={<IconSparkles size={18} />}
              onClick={() => bench.view.setState({ dialog: 'aiQuestions' })}
            >
              {t('ai.questions.fill')}
            </Button>
          )}
          <Switch
            label={t('settings.hidden')}
            checked={slide.hidden}
            disabled={!edit}
            onChange={() => setSkipped(bench, [slide], !slide.hidden)}
          />
          {Settings && !typeOf(slide).freeform && <Divider />}
        </>
      )}
      {Settings && <Settings key={slide.id} slide={slide} edit={edit} />}
      {problems.length > 0 && (
        <Alert color="yellow" role="note" flex="none">
          <Text size="sm" fw={600}>
            {t('editor.toFinish')}
          </Text>
          {problems.map((problem) => (
            <Text key={problem} size="sm" mt={4}>
              {t(`problems.${problem}`)}
            </Text>
          ))}
        </Alert>
      )}
    </Stack>
  )
}
