import { DeckPicture } from '../../ui/slide/DeckPicture.tsx'
import { TitleField } from '../TitleField.tsx'
import type { EditorProps, QuestionKind } from '../views.ts'
import classes from './head.module.css'

/** The question and its picture, on a slide in the editor. */
export function QuestionField(props: EditorProps<QuestionKind>) {
  const { picture } = props.slide.settings
  return (
    <>
      <div className={classes.head}>
        <div className={classes.question}>
          <TitleField {...props} />
        </div>
      </div>
      {picture && (
        <div className={classes.picture}>
          <DeckPicture fileId={picture} height={480} />
        </div>
      )}
    </>
  )
}
