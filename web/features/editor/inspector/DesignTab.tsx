import { Button, Group, SimpleGrid, Text } from '@mantine/core'
import { IconPhoto } from '@tabler/icons-react'
import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { setTheme } from '#schema/deck/commands/deck.ts'
import { setSlideProps, spreadColors } from '#schema/deck/commands/slides.ts'
import { ANSWER_PROFILES, answerColorsOf } from '#schema/design/answers.ts'
import { ACCENTS } from '#schema/design/color.ts'
import { type Background, DEFAULT_LOOK } from '#schema/design/look.ts'
import { THEME_IDS, THEMES } from '#schema/design/themes.ts'
import { stillText, stillTile } from '#schema/slide-types/still.ts'
import { showLimit } from '../../../app/limit.ts'
import { choosePicture } from '../../../elements/image/choose-picture.ts'
import { toast } from '../../../ui/toast.ts'
import { Lock } from '../../plans/Lock.tsx'
import { useLook, useView, useWorkbench } from '../use-workbench.ts'
import { PercentField } from './effect-fields.tsx'
import { Fields } from './Fields.tsx'
import { FillField } from './FillField.tsx'
import { Fold, Folds } from './Folds.tsx'
import classes from './inspector.module.css'
import { LogoField } from './LogoField.tsx'
import { SceneButton } from './SceneButton.tsx'

const VEIL = 0.4

function Themes() {
  const { t } = useTranslation()
  const { opened } = useWorkbench()
  const current = useLook().theme
  const themes = useMemo(
    () =>
      THEME_IDS.map((theme) => {
        const name = stillText(
          t(`design.themes.${theme}`),
          { x: 110, y: 150, width: 1100, height: 270 },
          { font: 'heading', size: 170 },
        )
        const accents = ACCENTS.map((accent, at) =>
          stillTile({ x: 120 + at * 124, y: 470, width: 100, height: 100 }, accent),
        )
        return { theme, scene: { look: { ...DEFAULT_LOOK, theme }, elements: [name, ...accents] } }
      }),
    [t],
  )
  return (
    <SimpleGrid cols={3} spacing="xs" verticalSpacing="xs">
      {themes.map(({ theme, scene }) => (
        <SceneButton
          key={theme}
          small
          scene={scene}
          name={t(`design.themes.${theme}`)}
          pressed={theme === current}
          onClick={() => opened.step((doc) => setTheme(doc, theme))}
        />
      ))}
    </SimpleGrid>
  )
}

function BackgroundFields() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { theme, background } = useLook()
  const { fill = 'background', picture = null, veil = VEIL } = background ?? {}
  const { slideIds } = bench.view.getState()
  const mayUpload = useView(({ limits }) => limits.set_custom_theme)
  const set = (changed: Background | null, ids = bench.view.getState().slideIds) =>
    bench.opened.edit((doc) => setSlideProps(doc, ids, { background: changed }))
  const choose = () =>
    choosePicture(bench, ({ id }) => set({ fill, picture: id, veil }, slideIds), { ratio: 16 / 9, slideIds })
  return (
    <>
      <FillField
        label={t('design.backgroundColor')}
        none={t('design.ofTheme')}
        initial="surface"
        colors={THEMES[theme].colors}
        value={background && fill}
        onChange={(changed) => set(changed ? { fill: changed, picture, veil } : null)}
      />
      <Group grow gap="xs">
        <Button
          variant="default"
          leftSection={mayUpload ? <IconPhoto size={16} /> : <Lock />}
          onClick={mayUpload ? choose : () => showLimit('set_custom_theme')}
        >
          {t(picture ? 'picture.replace' : 'design.uploadBackground')}
        </Button>
        {picture && (
          <Button
            variant="default"
            aria-label={t('design.removePicture')}
            onClick={() => set(fill === 'background' ? null : { fill, picture: null, veil })}
          >
            {t('remove')}
          </Button>
        )}
      </Group>
      {picture && (
        <PercentField
          label={t('design.veil')}
          value={veil}
          onChange={(share) => set({ fill, picture, veil: share })}
        />
      )}
    </>
  )
}

function AnswerProfiles() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  const { theme, answers } = useLook()
  return (
    <SimpleGrid cols={2} spacing={4} verticalSpacing={4}>
      {ANSWER_PROFILES.map((profile) => (
        <button
          key={profile}
          type="button"
          className={classes.profile}
          aria-pressed={profile === answers}
          onClick={() =>
            bench.opened.step((doc) =>
              setSlideProps(doc, bench.view.getState().slideIds, { answers: profile }),
            )
          }
        >
          <span className={classes.chips}>
            {answerColorsOf(profile, THEMES[theme].colors)
              .slice(0, 4)
              .map(({ fill }, at) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: colours repeat
                <span key={at} style={{ background: fill }} />
              ))}
          </span>
          {t(`design.answers.${profile}`)}
        </button>
      ))}
    </SimpleGrid>
  )
}

function Spread() {
  const { t } = useTranslation()
  const bench = useWorkbench()
  function spread(resultsOnly: boolean): void {
    bench.opened.step((doc) => spreadColors(doc, bench.selection().slideId, resultsOnly))
    toast('success', t('design.spreadDone'))
  }
  return (
    <Fields>
      <Text size="xs" c="dimmed">
        {t('design.spread')}
      </Text>
      <Group grow gap="xs">
        <Button variant="light" px={4} onClick={() => spread(false)}>
          {t('design.toAll')}
        </Button>
        <Button variant="light" px={4} onClick={() => spread(true)}>
          {t('design.toResults')}
        </Button>
      </Group>
    </Fields>
  )
}

export function DesignTab() {
  const { t } = useTranslation()
  const parts = [
    ['theme', Themes],
    ['logo', LogoField],
    ['background', BackgroundFields],
    ['answerColors', AnswerProfiles],
  ] as const
  return (
    <>
      <Folds>
        {parts.map(([name, Part]) => (
          <Fold key={name} name={name} title={t(`design.${name}`)}>
            <Fields>
              <Part />
            </Fields>
          </Fold>
        ))}
      </Folds>
      <Spread />
    </>
  )
}
