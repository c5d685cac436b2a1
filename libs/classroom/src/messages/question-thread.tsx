import {
  useDeletePostMutation,
  useReplyToPostMutation,
  type LessonPostResponse,
  type LessonQuestionResponse,
} from '@mirqat/api-client';
import { useCurrentUser } from '@mirqat/app-shell';
import { ReportButton } from '@mirqat/courses';
import { postFields } from '@mirqat/domain';
import {
  ConfirmDialog,
  hasUnsent,
  LoadsOutsidePictures,
  Markdown,
  Person,
  Spotlight,
  StatusChip,
  useComposer,
  useLocale,
  UserParagraphs,
  useToasts,
  words,
} from '@mirqat/ui-rtl';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { PostForm } from './post-form';
import { questionText as text } from './text';

interface PostProps {
  post: LessonPostResponse;
  question: LessonQuestionResponse;
  isLinked: boolean;
  action?: ReactNode;
}

function Post({ post, question, isLinked, action }: PostProps): ReactNode {
  const { t, format } = useLocale();
  const { user } = useCurrentUser();
  const [deletePost] = useDeletePostMutation();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <Spotlight isOn={isLinked}>
      <Stack direction="row" spacing={1} sx={{ alignItems: 'start', mb: 1 }}>
        <Person person={post.author} size={36} detail={format.date(post.createdAt)} />
        {post.isByTeacher && <StatusChip tone="success">{t(text.teacher)}</StatusChip>}
      </Stack>
      {post.format === 'markdown' ? (
        <LoadsOutsidePictures value={post.isByTeacher}>
          <Markdown>{post.content}</Markdown>
        </LoadsOutsidePictures>
      ) : (
        <UserParagraphs>{post.content}</UserParagraphs>
      )}
      <Stack direction="row" sx={{ flexWrap: 'wrap', mx: -1.5, '& > button': { minWidth: 44 } }}>
        {action}
        {(question.canModerate || post.author.id === user?.id) && (
          <Button size="small" color="inherit" onClick={() => setIsAsking(true)} sx={{ color: 'text.secondary' }}>
            {t(words.delete)}
          </Button>
        )}
        <ReportButton subject="lesson_post" subjectId={post.id} authorId={post.author.id} />
      </Stack>
      {isAsking && (
        <ConfirmDialog
          title={t(words.delete)}
          consequence={t(post.id === question.id ? text.deleteQuestion : text.deleteReply)}
          confirmLabel={t(words.delete)}
          isDestructive
          onConfirm={() => deletePost({ id: post.id }).unwrap()}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Spotlight>
  );
}

function ReplyForm({
  id,
  startsWriting,
  onSent,
}: {
  id: number;
  startsWriting: boolean;
  onSent: () => void;
}): ReactNode {
  const { t } = useLocale();
  const toasts = useToasts();
  const [reply] = useReplyToPostMutation();
  const form = useComposer({
    unsentKey: `post.${id}`,
    defaultValues: { content: '' },
    async submit({ content }) {
      await reply({ id, postReplyRequest: { content, format: 'markdown' } }).unwrap();
      toasts.success(t(text.replied));
      onSent();
    },
  });
  return (
    <PostForm
      form={form}
      field={postFields.reply}
      invitation={t(text.startReply)}
      submitLabel={t(text.sendReply)}
      startsWriting={startsWriting}
    />
  );
}

interface Props {
  question: LessonQuestionResponse;
  /** Opens the reply form from the start. */
  startsReplying?: boolean;
  canReply?: boolean;
  /** The post of it that a link was about. */
  linkedId?: number;
}

/** A question under a lesson, with its replies. */
export function QuestionThread({ question, startsReplying = false, canReply = true, linkedId }: Props): ReactNode {
  const { t } = useLocale();
  const [isReplying, setIsReplying] = useState(() => startsReplying || (canReply && hasUnsent(`post.${question.id}`)));
  const [wasPressed, setWasPressed] = useState(false);
  function toggle(): void {
    setWasPressed(true);
    setIsReplying(!isReplying);
  }
  const replyButton = canReply && (
    <Button size="small" aria-expanded={isReplying} onClick={toggle}>
      {t(text.reply)}
    </Button>
  );
  return (
    <Box>
      {question.isRemoved ? (
        <Stack direction="row" sx={{ alignItems: 'center', flexWrap: 'wrap' }}>
          <Typography color="textSecondary">{t(text.removed)}</Typography>
          {replyButton}
        </Stack>
      ) : (
        <Post post={question} question={question} isLinked={question.id === linkedId} action={replyButton} />
      )}
      {(question.replies.length > 0 || isReplying) && (
        <Stack spacing={1} sx={{ mt: 1, pl: { xs: 1.5, sm: 3 }, borderLeft: 2, borderColor: 'divider' }}>
          {question.replies.map((reply) => (
            <Post key={reply.id} post={reply} question={question} isLinked={reply.id === linkedId} />
          ))}
          {isReplying && <ReplyForm id={question.id} startsWriting={wasPressed} onSent={() => setIsReplying(false)} />}
        </Stack>
      )}
    </Box>
  );
}
