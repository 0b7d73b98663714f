import { Button, Group, Input, Loader, Stack, Text, Textarea } from '@mantine/core'
import { IconPhotoAi, IconSparkles } from '@tabler/icons-react'
import { type SyntheticEvent, useEffect, useId, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { PRICES } from '#schema/ai/prices.ts'
import { pictureUrl } from '#schema/picture.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { cleanLine } from '#schema/text.ts'
import { AiFailure } from '../../../features/ai/AiFailure.tsx'
import { Price, useCanAfford } from '../../../features/ai/Price.tsx'
import { useAiSettings } from '../../../features/ai/use-ai-settings.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Notice } from '../../../ui/Notice.tsx'
import { markSeen, orderDrawing, useDrawings } from './drawings.ts'
import classes from './picker.module.css'
import { grant, type Wish } from './picker-state.ts'

// biome-ignore format: a list of pairs
const RATIOS = [[16, 9], [3, 2], [4, 3], [1, 1], [3, 4], [9, 16]] as const
type Ratio = (typeof RATIOS)[number]

function nearestTo(ratio: number): Ratio {
  const distance = ([width, height]: Ratio) => Math.abs(Math.log(width / height / ratio))
  return RATIOS.reduce((best, each) => (distance(each) < distance(best) ? each : best))
}

function RatioField({ value, onChange }: { value: Ratio; onChange(ratio: Ratio): void }) {
  const { t } = useTranslation()
  const id = useId()
  return (
    <div role="radiogroup" aria-labelledby={id}>
      <Input.Label id={id} labelElement="div">
        {t('picker.draw.ratio')}
      </Input.Label>
      <div className={classes.ratios}>
        {RATIOS.map((ratio) => {
          const [width, height] = ratio.map((side) => (22 * side) / Math.max(...ratio))
          return (
            <label key={ratio.join()} className={classes.ratio}>
              <input type="radio" name={id} checked={ratio === value} onChange={() => onChange(ratio)} />
              <span style={{ width, height }} />
              {ratio.join(':')}
            </label>
          )
        })}
      </div>
    </div>
  )
}

function Easel({ wish }: { wish: Wish }) {
  const { t } = useTranslation()
  const { drawings, prompt, isOrdering, error } = useDrawings()
  const [ratio, setRatio] = useState(() => nearestTo(wish.ratio))
  const [chosenId, choose] = useState<string | null>(null)
  const [isShort, setShort] = useState(false)
  const canAfford = useCanAfford(PRICES.art)
  const isDrawing = isOrdering || drawings.some(({ picture }) => !picture)
  const ready = drawings.flatMap(({ picture }) => picture ?? [])
  const shown = ready.find(({ id }) => id === chosenId) ?? (isDrawing ? undefined : ready[0])

  const hasUnseen = drawings.some(({ picture, seen }) => picture && !seen)
  useEffect(() => {
    if (!hasUnseen) return
    markSeen()
    choose(null)
  }, [hasUnseen])

  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    if (isDrawing || !canAfford) return
    if (cleanLine(prompt).length < LIMITS.topicMin) {
      setShort(true)
      return
    }
    choose(null)
    void orderDrawing(cleanLine(prompt), ratio)
  }

  return (
    <div className={classes.easel}>
      <Stack component="form" className={classes.order} gap="sm" onSubmit={submit}>
        <Textarea
          data-autofocus
          label={t('picker.draw.prompt')}
          placeholder={t('picker.draw.placeholder')}
          rows={4}
          maxLength={LIMITS.promptLength}
          value={prompt}
          error={isShort && t('errors.prompt_length')}
          onChange={({ currentTarget }) => {
            setShort(false)
            useDrawings.setState({ prompt: currentTarget.value })
          }}
          onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(event)}
        />
        <RatioField value={ratio} onChange={setRatio} />
        <Price cost={PRICES.art} />
        <Button
          type="submit"
          variant={shown ? 'default' : 'filled'}
          leftSection={<IconSparkles size={18} />}
          loading={isDrawing}
          disabled={!canAfford}
        >
          {t(shown ? 'picker.draw.again' : 'picker.draw.submit')}
        </Button>
        <AiFailure what="picture" error={error} />
      </Stack>
      <div className={classes.preview}>
        <div className={classes.canvas} role="status">
          {shown ? (
            <img key={shown.id} src={pictureUrl(shown.id, 'small')} alt={shown.alt} draggable={false} />
          ) : isDrawing ? (
            <>
              <Loader type="dots" />
              <Text fw={600}>{t('picker.draw.drawing')}</Text>
              <Text size="sm" c="dimmed" maw={320}>
                {t('picker.draw.drawingAbout')}
              </Text>
            </>
          ) : (
            <>
              <IconPhotoAi size={40} stroke={1.25} aria-hidden />
              <Text size="sm" c="dimmed">
                {t('picker.draw.empty')}
              </Text>
            </>
          )}
        </div>
        {ready.length > 0 && (
          <Group gap="xs" wrap="nowrap">
            <fieldset className={classes.earlier} aria-label={t('picker.draw.earlier')}>
              {(ready.length > 1 || isDrawing) &&
                ready.map(({ id, alt }, at) => (
                  <button
                    key={id}
                    type="button"
                    className={classes.thumbnail}
                    aria-label={t('picker.draw.numbered', { number: ready.length - at, prompt: alt })}
                    aria-pressed={id === shown?.id}
                    onClick={() => choose(id)}
                  >
                    <img src={pictureUrl(id, 'small')} alt="" draggable={false} />
                  </button>
                ))}
            </fieldset>
            <Button flex="none" disabled={!shown} onClick={() => shown && grant(wish, shown)}>
              {t('picker.draw.insert')}
            </Button>
          </Group>
        )}
      </div>
    </div>
  )
}

export function DrawTab({ wish }: { wish: Wish }) {
  const { t } = useTranslation()
  return (
    <Loaded query={useAiSettings()}>
      {({ sources }) =>
        sources.includes('generated') ? (
          <Easel wish={wish} />
        ) : (
          <div className={classes.results} data-notice="">
            <Notice icon={IconSparkles} title={t('picker.draw.off')} text={t('picker.draw.offAbout')} />
          </div>
        )
      }
    </Loaded>
  )
}
