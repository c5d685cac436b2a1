import { useImportQuestionsMutation, type ImportedQuestionsResponse } from '@mirqat/api-client';
import { AnswerKey, QuestionCard, quizWords } from '@mirqat/classroom';
import { MAX_QUESTIONS, type Question } from '@mirqat/domain';
import { failureMessage, FileButton, isolate, useLocale, words } from '@mirqat/ui-rtl';
import {
  Alert,
  AlertTitle,
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  Typography,
} from '@mui/material';
import { useState, type ReactNode } from 'react';
import aiken from '../templates/questions-aiken.txt?url';
import gift from '../templates/questions-gift.txt?url';
import csv from '../templates/questions.csv?url';
import xlsx from '../templates/questions.xlsx?url';
import { importText as text } from './text';

const TEMPLATES = [
  { name: 'Excel', url: xlsx, file: 'questions.xlsx' },
  { name: 'CSV', url: csv, file: 'questions.csv' },
  { name: 'Aiken', url: aiken, file: 'questions-aiken.txt' },
  { name: 'GIFT', url: gift, file: 'questions-gift.txt' },
];

function Remarks({ title, remarks }: { title: string; remarks: ImportedQuestionsResponse['problems'] }): ReactNode {
  const { t } = useLocale();
  if (remarks.length === 0) return null;
  return (
    <Alert severity="warning">
      <AlertTitle sx={{ fontWeight: 700 }}>{title}</AlertTitle>
      <Box component="ul" sx={{ m: 0, pl: 2 }}>
        {remarks.map(({ line, message }, index) => (
          <li key={index}>{t(text.problem, { line, message })}</li>
        ))}
      </Box>
    </Alert>
  );
}

function Preview({
  file,
  result: { questions, problems, warnings },
}: {
  file: string;
  result: ImportedQuestionsResponse;
}): ReactNode {
  const { t } = useLocale();
  return (
    <>
      <Typography role="status" variant="subtitle1">
        {t(text.read, { file: isolate(file), questions: t(quizWords.questions, { count: questions.length }) })}
      </Typography>
      <Remarks title={t(text.problems)} remarks={problems} />
      <Remarks title={t(text.warnings)} remarks={warnings} />
      {questions.map((question, index) => (
        <QuestionCard key={index} number={index + 1} question={question}>
          <AnswerKey question={question} />
        </QuestionCard>
      ))}
    </>
  );
}

export function ImportDialog({
  room,
  onAdd,
  onClose,
}: {
  /** How many more questions the quiz holds. */
  room: number;
  onAdd: (questions: Question[]) => void;
  onClose: () => void;
}): ReactNode {
  const { t } = useLocale();
  const [importQuestions, { data, error, isLoading, isSuccess }] = useImportQuestionsMutation();
  const [fileName, setFileName] = useState('');
  const result = isSuccess ? data : undefined;
  const fitting = result?.questions.slice(0, room) ?? [];

  function read(file: File): void {
    setFileName(file.name);
    void importQuestions({ body: { file } });
  }

  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(text.title)}</DialogTitle>
      <DialogContent>
        <Stack spacing={2}>
          <Typography color="textSecondary">{t(text.intro)}</Typography>
          <Stack direction="row" sx={{ flexWrap: 'wrap', alignItems: 'center' }}>
            <Typography variant="body2">{t(text.templates)}</Typography>
            {TEMPLATES.map(({ name, url, file }) => (
              <Button key={name} size="small" href={url} download={file} sx={{ minWidth: 44 }}>
                {name}
              </Button>
            ))}
          </Stack>
          <FileButton kind="import" loading={isLoading} onFile={read}>
            {t(text.choose)}
          </FileButton>
          {error && <Alert severity="error">{failureMessage(error, t)}</Alert>}
          {result && result.questions.length > room && (
            <Alert severity="warning">
              {t(room > 0 ? text.littleRoom : text.noRoom, { max: MAX_QUESTIONS, room })}
            </Alert>
          )}
          {result && <Preview file={fileName} result={result} />}
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t(words.cancel)}
        </Button>
        <Button variant="contained" disabled={fitting.length === 0} onClick={() => onAdd(fitting)}>
          {t(text.add)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
