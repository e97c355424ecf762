// expect: wrong-answer edge-past-block missing-jump int32-overflow index-out-of-range | steps: 7:marks 16:marks 17:counts-small 4:counts
#include<bits/stdc++.h>
using namespace std;
int b[25][25];
long long a[25][25];
int main(){
	int n,m,x,y;
	cin>>n>>m>>x>>y;
	n+=2;m+=2;x+=2;y+=2;
	b[x][y]=1;
	b[x-1][y-2]=1;
	b[x-2][y-1]=1;
	b[x+1][y-2]=1;
	b[x+2][y-1]=1;
	b[x-1][y+2]=1;
	b[x-2][y+1]=1;
	b[x+1][y+2]=1;
	b[x+2][y+1]=1;
	a[2][2]=1;
	for(int i=3;i<=n;i++) a[i][2]=b[i][2]?0:a[i-1][2];
	for(int j=3;j<=m;j++) a[2][j]=b[2][j]?0:a[2][j-1];
	for(int i=3;i<=n;i++){
		for(int j=3;j<=m;j++){
			if(b[i][j]==1) a[i][j]=0;
			else a[i][j]=a[i-1][j]+a[i][j-1];
		}
	}
	cout<<a[n][m];
	return 0;
}
