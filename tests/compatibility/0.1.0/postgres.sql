SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.now_ms() RETURNS bigint
    LANGUAGE sql
    AS $$SELECT (extract(epoch FROM clock_timestamp()) * 1000)::BIGINT$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.clock (
    moment bigint NOT NULL,
    beat_at bigint NOT NULL
);
CREATE TABLE public.matches (
    key bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    creator text NOT NULL,
    is_open integer NOT NULL,
    due bigint NOT NULL,
    pool text,
    listing text,
    made_at bigint NOT NULL
);
ALTER TABLE public.matches ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.matches_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.migrations (
    version integer NOT NULL
);
CREATE TABLE public.nodes (
    node integer NOT NULL,
    seen bigint NOT NULL
);
CREATE TABLE public.pages (
    key bigint NOT NULL,
    seq integer NOT NULL,
    page text NOT NULL
);
COPY public.clock (moment, beat_at) FROM stdin;
1798233152808	0
\.
COPY public.matches (key, id, creator, is_open, due, pool, listing, made_at) FROM stdin;
1	z3r8xg2g5vxncz094zsabm94		1	1800921600000	\N	\N	1798233153913
2	2g2he1nr1sagsqrqf38hw13p		0	1800921600000	\N	\N	1798233153914
3	nff514h199gccwhgwdy5fxr4		0	1800921600000	\N	\N	1798233153915
4	8ve8cmhyjdn5z7s9hyhk5xg3		1	1798320960000	\N	\N	1798233153916
\.
COPY public.migrations (version) FROM stdin;
1
\.
COPY public.nodes (node, seen) FROM stdin;
\.
COPY public.pages (key, seq, page) FROM stdin;
1	0	{"id":"z3r8xg2g5vxncz094zsabm94","next_id":"b2gxxgph278j8sy5b642t1hz","made_at":1798233151665,"record":{"format":"plyboard-record","version":1,"game":"chess","revision":1,"options":{"variant":"standard","start":518,"draws":"automatic"},"seats":[{"player":"human"},{"player":"human"}],"entries":[]},"turn_ms":0,"access":"private","chat":true,"host":"793a7daf53e333869226aeebb4bcdaf7a3257193812b8a854e484161416b8f5d","creator":"","kept_for":["",""],"wins":[0,0],"draws":0}
1	1	{"at":1798233151699,"node":1123157225,"facts":[{"kind":"sat","node":1123157225,"text":"P0","token":"912cfae9f68e3f4378c8a59507cb0fb17efe0e621ff55ed0abbf0685ddbf4eb8","entropy":"e0"}]}
1	2	{"at":1798233151704,"node":1123157225,"facts":[{"kind":"sat","seat":1,"node":1123157225,"text":"P1","token":"40da6572877e08787737ca7251a48a519813599eda6ce1ecf821669580cde69a","entropy":"e1"}]}
1	3	{"at":1798233151707,"node":1123157225,"facts":[{"kind":"entered","ms":3,"text":"e2e4"}]}
1	4	{"at":1798233151711,"node":1123157225,"facts":[{"kind":"entered","seat":1,"ms":4,"text":"e7e5"}]}
1	5	{"at":1798233151712,"node":1123157225,"facts":[{"kind":"said","seat":1,"text":"Buena suerte 你好"}]}
2	0	{"id":"2g2he1nr1sagsqrqf38hw13p","next_id":"ms30s6qngjveapt878t9y66h","made_at":1798233151719,"record":{"format":"plyboard-record","version":1,"game":"tictactoe","revision":1,"options":{"width":3,"height":3,"line":3,"first":0},"seats":[{"player":"human"},{"player":"human"}],"clock":{"start_ms":300000,"increment_ms":3000},"entries":[]},"turn_ms":0,"access":"private","chat":true,"host":"e5a90c695f28a618b7b0310b0477af85f3910f67829852b8e51a8685af2633ad","creator":"","kept_for":["",""],"wins":[0,0],"draws":0}
2	1	{"at":1798233151727,"node":1123157225,"facts":[{"kind":"sat","node":1123157225,"text":"P0","token":"8b20ad6eb6783f08f390879e88c2b33036b18acf47fb11471fe9271a5f828d38","entropy":"e0"}]}
2	2	{"at":1798233151731,"node":1123157225,"facts":[{"kind":"sat","seat":1,"node":1123157225,"text":"P1","token":"f008107a2bcd3c6dfc3c67c7634473e9bf5102cc38207dada3c635563e54a220","entropy":"e1"}]}
2	3	{"at":1798233151734,"node":1123157225,"facts":[{"kind":"entered","ms":3,"text":"a1"}]}
2	4	{"at":1798233151736,"node":1123157225,"facts":[{"kind":"entered","seat":1,"ms":2,"text":"b1"}]}
2	5	{"at":1798233151737,"node":1123157225,"facts":[{"kind":"entered","ms":1,"text":"a2"}]}
2	6	{"at":1798233151739,"node":1123157225,"facts":[{"kind":"entered","seat":1,"ms":2,"text":"b2"}]}
2	7	{"at":1798233151743,"node":1123157225,"facts":[{"kind":"entered","ms":4,"text":"a3"}]}
3	0	{"id":"nff514h199gccwhgwdy5fxr4","next_id":"d9braffewq4zmf9pmnp97etx","made_at":1798233151750,"record":{"format":"plyboard-record","version":1,"game":"ludo","revision":1,"options":{"tokens":2,"entry":"1-or-6","tries":"1","three_sixes":"lose-third","safe":"starts-and-stars","pairs":"allowed","finish":"any","capture_roll":false,"finish_roll":false,"play_on":false,"first":0},"seats":[{"player":"human"},{"player":"bot:2"}],"dice":{"seed":"056f65b68b75367f85ef9e3a38027870c0a6baf83e777a48ce787b192da22356","entropy":"","commitment":"3470dff9c1b95936175c1606e73165442ed3f89ff8e25f06d67ca273d4761333"},"entries":[]},"turn_ms":0,"access":"private","chat":true,"host":"6ca777c30b70c81dd8fbfed8809b9d3ec2bbc49766cba54fa38952b13161dc33","creator":"","kept_for":["",""],"wins":[0,0],"draws":0}
3	1	{"at":1798233151770,"node":1123157225,"facts":[{"kind":"sat","node":1123157225,"text":"P0","token":"767a407f5e000e477e5ad4f43e41c43cd7f6a9833cca85fbbc9be790491fa25a","entropy":"e0"}]}
3	2	{"at":1798233151774,"node":1123157225,"facts":[{"kind":"entered","ms":4,"text":"roll"},{"kind":"entered","seat":-1,"text":"4"}]}
3	3	{"at":1798233151783,"node":1123157225,"facts":[{"kind":"entered","seat":1,"text":"roll"},{"kind":"entered","seat":-1,"text":"4"}]}
3	4	{"at":1798233152284,"node":1123157225,"facts":[{"kind":"entered","ms":501,"text":"resign"}]}
4	0	{"id":"8ve8cmhyjdn5z7s9hyhk5xg3","next_id":"064d2dmnrnprejmvq80p4yr4","made_at":1798233152789,"record":{"format":"plyboard-record","version":1,"game":"gomoku","revision":1,"options":{"size":15,"rule":"freestyle","opening":"free"},"seats":[{"player":"human"},{"player":"human"}],"entries":[]},"turn_ms":0,"access":"private","chat":true,"host":"a97237407b3ab1e3bd6604be2b69776a325dfa9a14a2d0b0437352f93ed3f740","creator":"","kept_for":["",""],"wins":[0,0],"draws":0}
\.
SELECT pg_catalog.setval('public.matches_key_seq', 4, true);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_id_key UNIQUE (id);
ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (node);
ALTER TABLE ONLY public.pages
    ADD CONSTRAINT pages_pkey PRIMARY KEY (key, seq);
CREATE INDEX matches_due ON public.matches USING btree (due);
CREATE INDEX matches_listed ON public.matches USING btree (key) WHERE (listing IS NOT NULL);
CREATE INDEX matches_open ON public.matches USING btree (creator) WHERE (is_open = 1);
CREATE UNIQUE INDEX matches_pool ON public.matches USING btree (pool) WHERE (pool IS NOT NULL);
