import { Alert, Divider, Group, Stack, Text, ThemeIcon, Title } from '@mantine/core'
import { IconHelpHexagon } from '@tabler/icons-react'
import { useTranslation } from 'react-i18next'
import type { Slide } from '#schema/deck/deck.ts'
import { type KnownKind, typeOf } from '#schema/slide-types/registry.ts'
import { EDITOR_VIEWS } from '../../slide-types/editor-registry.ts'
import type { EditorProps, EditorViews } from '../../slide-types/views.ts'
import { Notice } from '../../ui/Notice.tsx'
import { STAGE_COLORS } from '../../ui/stage/colors.ts'
import { FittedSlide } from '../../ui/stage/FittedSlide.tsx'
import classes from './Editor.module.css'

function KnownSlide<Kind extends KnownKind>({ slide, edit }: EditorProps<Kind>) {
  const { t } = useTranslation()
  const kind: KnownKind = slide.type
  const { icon: Glyph, Canvas, Settings }: EditorViews<Kind> = EDITOR_VIEWS[slide.type]
  const problems = typeOf(slide).problems(slide)
  return (
    <>
      <main className={classes.middle}>
        <div className={classes.canvas} style={STAGE_COLORS}>
          <FittedSlide content={slide}>
            <Canvas slide={slide} edit={edit} />
          </FittedSlide>
        </div>
      </main>
      <Stack component="aside" className={classes.inspector} aria-label={t('settings.title')}>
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
        {Settings && (
          <>
            <Divider />
            <Settings slide={slide} edit={edit} />
          </>
        )}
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
    </>
  )
}

const isKnown = (slide: Slide): slide is Slide<KnownKind> => slide.type !== 'unknown'

/** The selected slide, edited in place, and its settings beside it. */
export function SlideWorkspace({ slide, edit }: { slide: Slide } & Pick<EditorProps<KnownKind>, 'edit'>) {
  const { t } = useTranslation()
  if (isKnown(slide)) return <KnownSlide slide={slide} edit={edit} />
  return (
    <main className={classes.middle}>
      <Notice
        icon={IconHelpHexagon}
        title={t('slideTypes.unknown.name')}
        text={t('slideTypes.unknown.about')}
      />
    </main>
  )
}
