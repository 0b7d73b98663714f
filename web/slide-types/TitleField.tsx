import { useTranslation } from 'react-i18next'
import { setTitle } from '#schema/deck/commands/slides.ts'
import { LIMITS } from '#schema/plans/limits.ts'
import { type KnownKind, typeOf } from '#schema/slide-types/registry.ts'
import { SharedText } from '../ui/SharedText.tsx'
import classes from '../ui/stage/FittedSlide.module.css'
import { titleSize } from '../ui/stage/FittedSlide.tsx'
import type { EditorProps } from './views.ts'

export function TitleField({ slide, edit }: EditorProps<KnownKind>) {
  const { t } = useTranslation()
  const kind = typeOf(slide).question ? 'question' : 'heading'
  return (
    <SharedText
      className={classes.title}
      style={{ fontSize: titleSize(slide.title) }}
      worded
      name="title"
      value={slide.title}
      label={t(`onSlide.${kind}`)}
      placeholder={t(`onSlide.${kind}Placeholder`)}
      maxLength={LIMITS.titleLength}
      onChange={edit && ((title) => edit((doc) => setTitle(doc, slide.id, title)))}
    />
  )
}
